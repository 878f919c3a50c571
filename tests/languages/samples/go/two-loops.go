func minCost(grid [][]int) int {
	dp := make([][]int, len(grid))
	paid := map[bool]int{true: 1}
	for i, row := range grid {
		for j := range row {
			best := math.MaxInt
			if i+j == 0 {
				best = 0
			}
			if j > 0 {
				best = dp[i][j-1] + paid[row[j-1] != 1]
			}
			if i > 0 {
				best = min(best, dp[i-1][j]+paid[grid[i-1][j] != 3])
			}
			dp[i] = append(dp[i], best)
		}
	}
	gridcoachTable(dp)
	return dp[len(grid)-1][len(grid[0])-1]
}
