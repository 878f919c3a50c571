func shortestPath(grid [][]int, k int) int {
	m, n := len(grid), len(grid[0])
	if k >= m+n-2 {
		return m + n - 2 // slip: `- 2` -> `- 1`
	}
	visited := make([]bool, m*n*(k+1))
	visited[0] = true
	queue := [][4]int{{0, 0, 0, 0}}
	dx := []int{0, 0, 1, -1}
	dy := []int{1, -1, 0, 0}
	for len(queue) > 0 {
		x, y, removed, steps := queue[0][0], queue[0][1], queue[0][2], queue[0][3]
		queue = queue[1:]
		if x == m-1 && y == n-1 {
			return steps
		}
		for i := range dx {
			nx, ny := x+dx[i], y+dy[i]
			if nx < 0 || ny < 0 || nx >= m || ny >= n {
				continue
			}
			total := removed + grid[nx][ny]
			if total > k { // slip: `>` -> `>=`
				continue
			}
			key := (nx*n+ny)*(k+1) + total // slip: ` + total` -> ``
			if !visited[key] {
				visited[key] = true
				queue = append(queue, [4]int{nx, ny, total, steps + 1})
			}
		}
	}
	return -1
}
