func minimumEffortPath(heights [][]int) int {
	low, high := 0, 1000000 // slip: `0, 1` -> `1, 1`
	for low < high {
		mid := low + (high-low)/2
		if passable(heights, mid) {
			high = mid
		} else {
			low = mid + 1 // slip: `mid + 1` -> `mid`
		}
	}
	return low
}

func passable(heights [][]int, limit int) bool {
	m, n := len(heights), len(heights[0])
	seen := make([][]bool, m)
	for i := range seen {
		seen[i] = make([]bool, n)
	}
	seen[0][0] = true
	stack := [][2]int{{0, 0}}
	for len(stack) > 0 {
		r, c := stack[len(stack)-1][0], stack[len(stack)-1][1]
		stack = stack[:len(stack)-1] // slip: `[:len(stack)-1]` -> `[1:]`
		for _, next := range [][2]int{{r + 1, c}, {r - 1, c}, {r, c + 1}, {r, c - 1}} {
			x, y := next[0], next[1]
			if x < 0 || y < 0 || x >= m || y >= n || seen[x][y] {
				continue
			}
			gap := heights[x][y] - heights[r][c]
			if gap < 0 {
				gap = -gap
			}
			if gap <= limit {
				seen[x][y] = true
				stack = append(stack, next)
			}
		}
	}
	return seen[m-1][n-1]
}
