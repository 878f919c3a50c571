func smaller(a, b int) int {
	if a < b {
		return a
	}
	return b
}

func updateMatrix(mat [][]int) [][]int {
	m, n := len(mat), len(mat[0])
	far := m + n // slip: `m + n` -> `n`
	dist := make([][]int, m)
	for i := range mat {
		dist[i] = make([]int, n)
		for j, v := range mat[i] {
			if v == 0 {
				continue
			}
			best := far
			if i > 0 {
				best = smaller(best, dist[i-1][j]+1)
			}
			if j > 0 {
				best = smaller(best, dist[i][j-1]+1) // slip: `dist[i][j-1]` -> `mat[i][j-1]`
			}
			dist[i][j] = best
		}
	}
	for i := m - 1; i >= 0; i-- {
		for j := n - 1; j >= 0; j-- { // slip: `j >= 0` -> `j > 0`
			if i+1 < m {
				dist[i][j] = smaller(dist[i][j], dist[i+1][j]+1)
			}
			if j+1 < n {
				dist[i][j] = smaller(dist[i][j], dist[i][j+1]+1)
			}
		}
	}
	return dist
}
