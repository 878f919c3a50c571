func searchMatrix(matrix [][]int, target int) bool {
	rows := matrix
	for len(rows) > 1 {
		half := len(rows) / 2
		if rows[half][0] <= target { // slip: `<=` -> `<`
			rows = rows[half:]
		} else {
			rows = rows[:half]
		}
	}
	vals := rows[0] // slip: `rows` -> `matrix`
	for len(vals) > 0 {
		mid := len(vals) / 2
		switch {
		case vals[mid] == target:
			return true
		case vals[mid] < target:
			vals = vals[mid+1:] // slip: `mid+1` -> `mid`
		default:
			vals = vals[:mid]
		}
	}
	return false
}
