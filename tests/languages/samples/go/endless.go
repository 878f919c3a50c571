func minCost(grid [][]int) int {
	return minCost(grid) + 1
}
