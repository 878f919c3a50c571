type step struct {
	row, col, length int
}

func shortestPathBinaryMatrix(grid [][]int) int {
	n := len(grid)
	if grid[0][0] == 1 || grid[n-1][n-1] == 1 { // slip: `||` -> `&&`
		return -1
	}
	queue := []step{{0, 0, 1}}
	grid[0][0] = 1
	for len(queue) > 0 {
		cur := queue[0]
		queue = queue[1:]
		if cur.row == n-1 && cur.col == n-1 {
			return cur.length
		}
		for dr := -1; dr <= 1; dr++ { // slip: `:= -1` -> `:= 0`
			for dc := -1; dc <= 1; dc++ {
				r, c := cur.row+dr, cur.col+dc
				if r < 0 || r >= n || c < 0 || c >= n || grid[r][c] != 0 {
					continue // slip: `continue` -> `break`
				}
				grid[r][c] = 1
				queue = append(queue, step{r, c, cur.length + 1})
			}
		}
	}
	return -1
}
