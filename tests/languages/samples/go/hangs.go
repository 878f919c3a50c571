func minCost(grid [][]int) int {
	fmt.Println("about to spin")
	for {
	}
}
