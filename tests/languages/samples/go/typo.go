func minCost(grid [][]int) int {
	rows := len(grid)

	return rows + rowz
}
