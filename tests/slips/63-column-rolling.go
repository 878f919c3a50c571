func uniquePathsWithObstacles(obstacleGrid [][]int) int {
	height, width := len(obstacleGrid), len(obstacleGrid[0])
	paths := make([]int, height) // slip: `height` -> `width`
	paths[0] = 1
	for x := 0; x < width; x++ { // slip: `x := 0` -> `x := 1`
		above := 0
		for y := 0; y < height; y++ {
			if obstacleGrid[y][x] == 1 {
				paths[y] = 0
			} else {
				paths[y] += above // slip: `+=` -> `=`
			}
			above = paths[y]
		}
	}
	return paths[height-1]
}
