func maxAreaOfIsland(grid [][]int) int {
	largest := 0 // slip: `0` -> `1`
	for r, row := range grid {
		for c := range row {
			if size := measure(grid, r, c); size > largest {
				largest = size
			}
		}
	}
	return largest
}

func measure(grid [][]int, r, c int) int {
	if r < 0 || r >= len(grid) || c < 0 || c >= len(grid[r]) { // slip: `r >= len` -> `r > len`
		return 0
	}
	if grid[r][c] != 1 {
		return 0
	}
	grid[r][c] = 2
	size := 1
	size += measure(grid, r+1, c)
	size += measure(grid, r-1, c) // slip: `r-1` -> `r+1`
	size += measure(grid, r, c+1)
	size += measure(grid, r, c-1)
	return size
}
