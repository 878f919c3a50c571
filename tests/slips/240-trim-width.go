func searchMatrix(matrix [][]int, target int) bool {
	width := len(matrix[0]) // slip: `matrix[0]` -> `matrix`
	for _, row := range matrix {
		for width > 0 && row[width-1] > target { // slip: `for` -> `if`
			width--
		}
		if width == 0 { // slip: `== 0` -> `< 0`
			break
		}
		if row[width-1] == target {
			return true
		}
	}
	return false
}
