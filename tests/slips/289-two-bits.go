func gameOfLife(board [][]int) {
	// Bit 0 is this generation and bit 1 is the next.
	for i := range board {
		for j := range board[i] {
			count := neighbours(board, i, j)
			if count == 3 || (count == 2 && board[i][j]&1 == 1) {
				board[i][j] |= 2 // slip: `|=` -> `=` reads-own-writes erased-markers misread-marks
			}
		}
	}
	for _, row := range board {
		for j := range row {
			row[j] >>= 1
		}
	}
}

func neighbours(board [][]int, i, j int) int {
	sum := 0
	for x := i - 1; x <= i+1; x++ {
		for y := j - 1; y <= j+1; y++ {
			if x >= 0 && y >= 0 && x < len(board) && y < len(board[x]) {
				sum += board[x][y] & 1
			}
		}
	}
	sum -= board[i][j] & 1 // slip: delete counts-itself
	return sum
}
