func swimInWater(grid [][]int) int {
	n := len(grid)

	canReach := func(t int) bool {
		seen := make([]bool, n*n)
		var swim func(i, j int) bool
		swim = func(i, j int) bool {
			if i < 0 || j < 0 || i >= n || j >= n {
				return false
			}
			if seen[i*n+j] || grid[i][j] > t { // slip: `> t` -> `>= t`
				return false
			}
			if i == n-1 && j == n-1 {
				return true
			}
			seen[i*n+j] = true // slip: delete every-path
			return swim(i+1, j) || swim(i, j+1) || swim(i-1, j) || swim(i, j-1)
		}
		return swim(0, 0)
	}

	lo, hi := 0, n*n-1
	for lo < hi {
		mid := lo + (hi-lo)/2
		if canReach(mid) {
			hi = mid // slip: `mid` -> `mid - 1` search-bounds
		} else {
			lo = mid + 1
		}
	}
	return lo
}
