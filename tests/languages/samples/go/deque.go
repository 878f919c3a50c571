func minCost(grid [][]int) int {
	rows, cols := len(grid), len(grid[0])
	fmt.Print("size ", rows, cols)
	list := list.New()
	list.PushBack([3]int{})
	for {
		entry := list.Remove(list.Front()).([3]int)
		cost, r, c := entry[0], entry[1], entry[2]
		if min(r, c) < 0 || r == rows || c == cols || grid[r][c] == 0 {
			continue
		} else if r == rows-1 && c == cols-1 {
			return cost
		}
		for d, move := range [][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}} {
			if grid[r][c] == d+1 {
				list.PushFront([3]int{cost, r + move[0], c + move[1]})
			} else {
				list.PushBack([3]int{cost + 1, r + move[0], c + move[1]})
			}
		}
		grid[r][c] = 0
	}
}
