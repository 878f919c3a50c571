func minCost(grid [][]int) int {
	fmt.Println("about to look")

	return grid[len(grid)][0]
}
