func isValidSudoku(board [][]byte) bool {
	var inRow, inCol, inBox [9][9]bool
	for r, line := range board {
		for c, ch := range line {
			if ch == '.' {
				continue
			}
			d := int(ch - '1') // slip: `'1'` -> `'0'`
			b := r/3*3 + c/3 // slip: `r/3*3` -> `r/3` wrong-box
			if inRow[r][d] || inCol[c][d] || inBox[b][d] {
				return false
			}
			inRow[r][d] = true
			inCol[c][d] = true // slip: `inCol[c]` -> `inCol[r]`
			inBox[b][d] = true
		}
	}
	return true
}
