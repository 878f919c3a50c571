func maxAreaOfIsland(grid [][]int) int {
	largest := 0
	for i, row := range grid {
		for j := range row {
			if row[j] == 0 {
				continue
			}
			row[j] = 0 // slip: delete
			island := [][2]int{{i, j}}
			for k := 0; k < len(island); k++ { // slip: `k := 0; k < len(island); k++` -> `k := range island`
				r, c := island[k][0], island[k][1]
				for _, p := range [][2]int{{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}} {
					if p[0] < 0 || p[0] >= len(grid) || p[1] < 0 || p[1] >= len(row) { // slip: `p[1] >= len(row)` -> `p[1] >= len(grid)`
						continue
					}
					if grid[p[0]][p[1]] == 1 {
						grid[p[0]][p[1]] = 0
						island = append(island, p)
					}
				}
			}
			if len(island) > largest {
				largest = len(island)
			}
		}
	}
	return largest
}
