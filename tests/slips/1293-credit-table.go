func shortestPath(grid [][]int, k int) int {
	m, n := len(grid), len(grid[0])
	credit := make([][]int, m)
	for i := range credit {
		credit[i] = make([]int, n)
		for j := range credit[i] {
			credit[i][j] = -1 // slip: `-1` -> `0`
		}
	}
	credit[0][0] = k
	queue := [][4]int{{0, 0, k, 0}}
	for len(queue) > 0 {
		cur := queue[0]
		queue = queue[1:]
		x, y, left, steps := cur[0], cur[1], cur[2], cur[3]
		if x == m-1 && y == n-1 {
			return steps
		}
		for _, d := range [][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
			nx, ny := x+d[0], y+d[1]
			if nx < 0 || ny < 0 || nx >= m || ny >= n {
				continue
			}
			rest := left - grid[nx][ny]
			if rest > credit[nx][ny] {
				credit[nx][ny] = rest // slip: `rest` -> `left`
				queue = append(queue, [4]int{nx, ny, rest, steps + 1}) // slip: `rest` -> `left`
			}
		}
	}
	return -1
}
