func shortestBridge(grid [][]int) int {
	n := len(grid)
	var front [][2]int

	var claim func(r, c int)
	claim = func(r, c int) {
		if r < 0 || c < 0 || r >= n || c >= n || grid[r][c] != 1 {
			return
		}
		grid[r][c] = 2
		front = append(front, [2]int{r, c})
		claim(r+1, c)
		claim(r-1, c) // slip: delete
		claim(r, c+1)
		claim(r, c-1)
	}
	for k := 0; k < n*n && len(front) == 0; k++ { // slip: ` && len(front) == 0` -> ``
		claim(k/n, k%n)
	}

	dirs := [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}
	for length := 0; len(front) > 0; length++ { // slip: `length := 0` -> `length := 1`
		var next [][2]int
		for _, p := range front {
			for _, d := range dirs {
				r, c := p[0]+d[0], p[1]+d[1]
				if r < 0 || c < 0 || r >= n || c >= n || grid[r][c] == 2 {
					continue
				}
				if grid[r][c] == 1 {
					return length
				}
				grid[r][c] = 2
				next = append(next, [2]int{r, c})
			}
		}
		front = next
	}
	return -1
}
