type walker struct {
	r, c, spent int
}

func shortestPath(grid [][]int, k int) int {
	rows, cols := len(grid), len(grid[0])
	least := make([]int, rows*cols)
	for i := range least {
		least[i] = k + 1 // slip: `k + 1` -> `k`
	}
	least[0] = 0
	offsets := []int{0, 1, 0, -1, 0}

	level := []walker{{0, 0, 0}}
	for steps := 0; len(level) > 0; steps++ {
		var next []walker
		for _, w := range level {
			if w.r == rows-1 && w.c == cols-1 {
				return steps
			}
			for d := 0; d < 4; d++ {
				r, c := w.r+offsets[d], w.c+offsets[d+1]
				if r < 0 || c < 0 || r >= rows || c >= cols {
					continue
				}
				spent := w.spent + grid[r][c]
				if spent < least[r*cols+c] { // slip: `<` -> `<=`
					least[r*cols+c] = spent
					next = append(next, walker{r, c, spent}) // slip: `append(next` -> `append(level`
				}
			}
		}
		level = next
	}
	return -1
}
