func shortestPath(grid [][]int, k int) int {
	m, n := len(grid), len(grid[0])
	turn := []int{0, 1, 0, -1, 0}
	var best [40][40]int
	queue := [][4]int{{0, 0, k + 1, 0}}
	for len(queue) > 0 {
		at := queue[0]
		queue = queue[1:]
		if at[0] == m-1 && at[1] == n-1 {
			return at[3]
		}
		for d := 0; d < 4; d++ {
			r, c := at[0]+turn[d], at[1]+turn[d+1]
			if r >= 0 && c >= 0 && r < m && c < n && at[2]-grid[r][c] > best[r][c] {
				best[r][c] = at[2] - grid[r][c]
				queue = append(queue, [4]int{r, c, best[r][c], at[3] + 1})
			}
		}
	}
	return -1
}
