func searchMatrix(matrix [][]int, target int) bool {
	row, col := len(matrix)-1, 0
	width := len(matrix[0]) // slip: `matrix[0]` -> `matrix`
	for row >= 0 && col < width { // slip: `>=` -> `>`
		value := matrix[row][col]
		switch {
		case value < target:
			col++
		case value > target:
			row-- // slip: `--` -> `++`
		default:
			return true
		}
	}
	return false
}
