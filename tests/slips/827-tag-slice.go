func largestIsland(grid [][]int) int {
	n := len(grid)
	at := func(r, c int) int {
		if r < 0 || c < 0 || r >= n || c >= n {
			return 0
		}
		return grid[r][c]
	}
	var stain func(r, c, tag int) int
	stain = func(r, c, tag int) int {
		if at(r, c) != 1 {
			return 0
		}
		grid[r][c] = tag
		return 1 + stain(r+1, c, tag) + stain(r-1, c, tag) + stain(r, c+1, tag) + stain(r, c-1, tag)
	}
	sizes := []int{0, 0} // slip: `0, 0` -> `0`
	for r := range grid {
		for c := range grid {
			if grid[r][c] == 1 {
				sizes = append(sizes, stain(r, c, len(sizes)))
			}
		}
	}
	top := 0
	for r := range grid {
		for c := range grid {
			if grid[r][c] != 0 {
				continue
			}
			sum := 1 // slip: `1` -> `0`
			counted := map[int]bool{}
			for _, tag := range []int{at(r-1, c), at(r+1, c), at(r, c-1), at(r, c+1)} {
				if !counted[tag] {
					counted[tag] = true
					sum += sizes[tag]
				}
			}
			if sum > top {
				top = sum
			}
		}
	}
	if top == 0 {
		return n * n // slip: `n * n` -> `n`
	}
	return top
}
