type point struct{ r, c int }

const empty = 2147483647

func wallsAndGates(rooms [][]int) {
	var frontier []point
	for r, row := range rooms {
		for c, v := range row {
			if v == 0 {
				frontier = append(frontier, point{r, c}) // slip: `append(frontier, point{r, c})` -> `[]point{{r, c}}` single-source
			}
		}
	}

	dirs := []point{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}
	for dist := 1; len(frontier) > 0; dist++ { // slip: `dist := 1` -> `dist := 0`
		var next []point
		for _, p := range frontier {
			for _, d := range dirs {
				r, c := p.r+d.r, p.c+d.c
				if r < 0 || r >= len(rooms) || c < 0 || c >= len(rooms[0]) { // slip: `c >= len` -> `c > len`
					continue
				}
				if rooms[r][c] == empty {
					rooms[r][c] = dist
					next = append(next, point{r, c})
				}
			}
		}
		frontier = next
	}
}
