type spot struct{ r, c int }

func uphill(heights [][]int, coast []spot) map[spot]bool {
	wet := map[spot]bool{}
	for _, s := range coast {
		wet[s] = true
	}
	for len(coast) > 0 {
		cur := coast[0]
		coast = coast[1:]
		for _, d := range []spot{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			nxt := spot{cur.r + d.r, cur.c + d.c}
			if nxt.r < 0 || nxt.c < 0 || nxt.r >= len(heights) || nxt.c >= len(heights[0]) || wet[nxt] {
				continue
			}
			if heights[nxt.r][nxt.c] >= heights[cur.r][cur.c] { // slip: `>=` -> `<=`
				wet[nxt] = true // slip: `nxt` -> `cur`
				coast = append(coast, nxt)
			}
		}
	}
	return wet
}

func pacificAtlantic(heights [][]int) [][]int {
	m, n := len(heights), len(heights[0])
	var pac, atl []spot
	for r := 0; r < m; r++ {
		pac = append(pac, spot{r, 0})
		atl = append(atl, spot{r, n - 1})
	}
	for c := 0; c < n; c++ {
		pac = append(pac, spot{0, c})
		atl = append(atl, spot{m - 1, c}) // slip: `append(atl` -> `append(pac`
	}
	a, b := uphill(heights, pac), uphill(heights, atl)
	res := [][]int{}
	for r := range heights {
		for c := range heights[r] {
			if a[spot{r, c}] && b[spot{r, c}] {
				res = append(res, []int{r, c})
			}
		}
	}
	return res
}
