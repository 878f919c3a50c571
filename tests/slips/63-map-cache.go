func uniquePathsWithObstacles(obstacleGrid [][]int) int {
	type pos struct{ r, c int }
	cache := map[pos]int{}
	var count func(r, c int) int
	count = func(r, c int) int {
		if r < 0 || c < 0 || obstacleGrid[r][c] == 1 { // slip: `c < 0` -> `c <= 0`
			return 0
		}
		if r == 0 && c == 0 { // slip: `&&` -> `||`
			return 1
		}
		if v, ok := cache[pos{r, c}]; ok {
			return v
		}
		total := count(r-1, c) + count(r, c-1)
		cache[pos{r, c}] = total // slip: delete
		return total
	}
	return count(len(obstacleGrid)-1, len(obstacleGrid[0])-1)
}
