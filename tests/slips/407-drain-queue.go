func trapRainWater(heightMap [][]int) int {
	m, n := len(heightMap), len(heightMap[0])
	level := make([][]int, m)
	var queue [][2]int
	for i := range level {
		level[i] = make([]int, n)
		for j := range level[i] {
			level[i][j] = 1 << 30
			if i == 0 || j == 0 || i == m-1 || j == n-1 { // slip: `j == n-1` -> `j == n`
				level[i][j] = heightMap[i][j]
				queue = append(queue, [2]int{i, j})
			}
		}
	}
	for len(queue) > 0 {
		i, j := queue[0][0], queue[0][1]
		queue = queue[1:]
		for _, d := range [4][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			x, y := i+d[0], j+d[1]
			if x < 0 || y < 0 || x >= m || y >= n {
				continue
			}
			drained := level[i][j] // slip: `level` -> `heightMap`
			if heightMap[x][y] > drained {
				drained = heightMap[x][y]
			}
			if drained < level[x][y] { // slip: `<` -> `<=`
				level[x][y] = drained
				queue = append(queue, [2]int{x, y})
			}
		}
	}
	water := 0
	for i := range level {
		for j, top := range level[i] {
			water += top - heightMap[i][j]
		}
	}
	return water
}
