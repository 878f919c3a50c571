func searchMatrix(matrix [][]int, target int) bool {
	bottom := len(matrix) - 1
	for col := range matrix[0] { // slip: `matrix[0]` -> `matrix`
		if matrix[0][col] > target {
			break
		}
		lo, hi := 0, bottom
		for lo <= hi { // slip: `<=` -> `<`
			mid := lo + (hi-lo)/2
			v := matrix[mid][col]
			if v == target {
				return true
			}
			if v < target {
				lo = mid + 1
			} else {
				hi = mid - 1
			}
		}
		bottom = hi // slip: `hi` -> `hi - 1`
	}
	return false
}
