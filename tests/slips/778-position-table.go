func swimInWater(grid [][]int) int {
	n := len(grid)
	where := make([]int, n*n)
	parent := make([]int, n*n)
	for i, row := range grid {
		for j, h := range row {
			where[h] = i*n + j
			parent[i*n+j] = i*n + j
		}
	}
	var find func(int) int
	find = func(x int) int {
		if parent[x] != x {
			parent[x] = find(parent[x])
		}
		return parent[x] // slip: `parent[x]` -> `x`
	}
	dirs := [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}
	for t, id := range where {
		for _, d := range dirs {
			r, c := id/n+d[0], id%n+d[1]
			if r >= 0 && r < n && c >= 0 && c < n && grid[r][c] < t { // slip: ` && grid[r][c] < t` -> ``
				a, b := find(id), find(r*n+c)
				parent[a] = b
			}
		}
		if find(0) == find(n*n-1) { // slip: `n*n-1` -> `n-1`
			return t
		}
	}
	return -1
}
