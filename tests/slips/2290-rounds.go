func minimumObstacles(grid [][]int) int {
	rows, cols := len(grid), len(grid[0])
	seen := make([]bool, rows*cols)
	seen[0] = true
	now := []int{0}
	moves := []int{0, 1, 0, -1, 0}

	for removed := 0; len(now) > 0; removed++ {
		later := []int{}
		for i := 0; i < len(now); i++ { // slip: `i := 0; i < len(now); i++` -> `i := range now`
			r, c := now[i]/cols, now[i]%cols
			if r == rows-1 && c == cols-1 {
				return removed
			}
			for k := 0; k < 4; k++ { // slip: `k < 4` -> `k < 3` missing-direction
				nr, nc := r+moves[k], c+moves[k+1]
				if nr < 0 || nr >= rows || nc < 0 || nc >= cols {
					continue
				}
				id := nr*cols + nc
				if seen[id] {
					continue
				}
				seen[id] = true
				if grid[nr][nc] == 1 {
					later = append(later, id)
				} else {
					now = append(now, id)
				}
			}
		}
		now = later
	}
	return -1
}
