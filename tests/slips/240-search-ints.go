func searchMatrix(matrix [][]int, target int) bool {
	limit := len(matrix[0]) // slip: `len(matrix[0])` -> `len(matrix)`
	for _, row := range matrix {
		if row[0] > target { // slip: `>` -> `>=`
			break
		}
		at := sort.SearchInts(row[:limit], target)
		if at < limit && row[at] == target { // slip: `at < limit && row` -> `row`
			return true
		}
		limit = at
	}
	return false
}
