func exist(board [][]byte, word string) bool {
	for i := range board {
		for j := range board[i] {
			if trace(board, i, j, word) {
				return true
			}
		}
	}
	return false
}

func trace(b [][]byte, i, j int, rest string) bool {
	if len(rest) == 0 { // slip: `== 0` -> `== 1`
		return true
	}
	if i < 0 || j < 0 || i >= len(b) || j >= len(b[0]) || b[i][j] != rest[0] {
		return false
	}
	b[i][j] = 0
	tail := rest[1:]
	ok := trace(b, i+1, j, tail) || trace(b, i-1, j, tail)
	ok = ok || trace(b, i, j+1, tail) || trace(b, i, j-1, tail) // slip: `ok || ` -> ``
	b[i][j] = rest[0] // slip: delete
	return ok
}
