func minimumEffortPath(heights [][]int) int {
	rows, cols := len(heights), len(heights[0])
	return sort.Search(1000000, func(limit int) bool {
		seen := make([]bool, rows*cols)
		var flood func(r, c, from int)
		flood = func(r, c, from int) {
			if r < 0 || c < 0 || r == rows || c == cols || seen[r*cols+c] || max(heights[r][c]-from, from-heights[r][c]) > limit {
				return
			}
			seen[r*cols+c] = true
			for _, next := range [][2]int{{r, c + 1}, {r, c - 1}, {r + 1, c}, {r - 1, c}} {
				flood(next[0], next[1], heights[r][c])
			}
		}
		flood(0, 0, heights[0][0])
		return seen[rows*cols-1]
	})
}

func max(a, b int) int {
	if a > b {
		return a
	}
	return b
}
