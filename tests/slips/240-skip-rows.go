func searchMatrix(matrix [][]int, target int) bool {
	last := len(matrix[0]) - 1
	for _, row := range matrix {
		if row[0] > target { // slip: `>` -> `>=`
			break
		}
		if row[last] < target {
			continue // slip: `continue` -> `break`
		}
		lo, hi := 0, last
		for lo < hi {
			mid := (lo + hi) / 2
			if row[mid] < target {
				lo = mid + 1
			} else {
				hi = mid // slip: `mid` -> `mid - 1`
			}
		}
		if row[lo] == target {
			return true
		}
	}
	return false
}
