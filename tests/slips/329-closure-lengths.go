func longestIncreasingPath(matrix [][]int) int {
	m, n := len(matrix), len(matrix[0])
	length := make([][]int, m)
	for i := range length {
		length[i] = make([]int, n)
	}
	dirs := [4][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}

	var from func(i, j int) int
	from = func(i, j int) int {
		if length[i][j] > 0 {
			return length[i][j]
		}
		tail := 0
		for _, d := range dirs {
			x, y := i+d[0], j+d[1]
			if x >= 0 && x < m && y >= 0 && y < n && matrix[x][y] > matrix[i][j] { // slip: `> matrix` -> `>= matrix`
				if got := from(x, y); got > tail {
					tail = got // slip: `=` -> `+=`
				}
			}
		}
		length[i][j] = tail + 1
		return length[i][j] // slip: `length[i][j]` -> `tail`
	}

	answer := 0
	for i := range matrix {
		for j := range matrix[i] {
			if got := from(i, j); got > answer {
				answer = got
			}
		}
	}
	return answer
}
