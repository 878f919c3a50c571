func searchMatrix(matrix [][]int, target int) bool {
	cols := len(matrix[0])
	total := len(matrix) * cols
	at := func(i int) int {
		return matrix[i/cols][i%cols] // slip: `i/cols` -> `i/len(matrix)`
	}
	pos := 0
	for step := total; step > 0; step /= 2 { // slip: `step > 0` -> `step > 1`
		for pos+step < total && at(pos+step) <= target { // slip: `<= target` -> `< target`
			pos += step
		}
	}
	return at(pos) == target
}
