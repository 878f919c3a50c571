func shortestPath(grid [][]int, k int) int {
	type state struct{ x, y, spent int }
	m, n := len(grid), len(grid[0])
	if k > m+n {
		k = m + n
	}
	steps := map[state]int{{0, 0, 0}: 0}
	queue := []state{{0, 0, 0}}
	dx := [4]int{1, -1, 0, 0}
	dy := [4]int{0, 0, 1, -1}
	for head := 0; head < len(queue); head++ {
		s := queue[head]
		if s.x == m-1 && s.y == n-1 {
			return steps[s]
		}
		for i := range dx {
			x, y := s.x+dx[i], s.y+dy[i]
			if x < 0 || x >= m || y < 0 || y >= n {
				continue
			}
			t := state{x, y, s.spent + grid[x][y]} // slip: `s.spent + grid` -> `grid`
			if _, known := steps[t]; known || t.spent > k { // slip: `> k` -> `>= k`
				continue
			}
			steps[t] = steps[s] + 1 // slip: `steps[s]` -> `head`
			queue = append(queue, t)
		}
	}
	return -1
}
