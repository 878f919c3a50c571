func searchMatrix(matrix [][]int, target int) bool {
	// Find the last row that starts at or below the target.
	top, bottom := 0, len(matrix)-1
	for top < bottom {
		mid := (top + bottom + 1) / 2 // slip: ` + 1` -> `` search-bounds
		if matrix[mid][0] <= target { // slip: `<=` -> `<` wrong-row search-bounds
			top = mid
		} else {
			bottom = mid - 1
		}
	}

	row := matrix[top]
	l, r := 0, len(row)
	for l < r {
		mid := (l + r) / 2
		switch {
		case row[mid] == target:
			return true
		case row[mid] < target:
			l = mid + 1
		default:
			r = mid
		}
	}
	return false
}
