func spiralOrder(matrix [][]int) []int {
	top, bottom := 0, len(matrix)-1
	left, right := 0, len(matrix[0])-1
	total := len(matrix) * len(matrix[0])
	out := make([]int, 0, total) // slip: `0, total` -> `total`

	for len(out) < total {
		for c := left; c <= right; c++ {
			out = append(out, matrix[top][c])
		}
		top++

		for r := top; r <= bottom; r++ {
			out = append(out, matrix[r][right])
		}
		right--

		if top > bottom || left > right { // slip: `||` -> `&&` repeats-middle
			break
		}

		for c := right; c >= left; c-- {
			out = append(out, matrix[bottom][c])
		}
		bottom--

		for r := bottom; r >= top; r-- { // slip: `>=` -> `>`
			out = append(out, matrix[r][left])
		}
		left++
	}
	return out
}
