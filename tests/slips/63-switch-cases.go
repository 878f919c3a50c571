func uniquePathsWithObstacles(obstacleGrid [][]int) int {
	width := len(obstacleGrid[0])
	var above []int
	for i, row := range obstacleGrid {
		here := make([]int, width)
		for j, cell := range row {
			switch {
			case cell == 1:
				here[j] = 0
			case i == 0 && j == 0: // slip: `&&` -> `||`
				here[j] = 1
			case i == 0:
				here[j] = here[j-1] // slip: `here[j-1]` -> `1`
			case j == 0:
				here[j] = above[j] // slip: delete
			default:
				here[j] = above[j] + here[j-1]
			}
		}
		above = here
	}
	return above[width-1]
}
