import "container/list"

type visit struct{ r, c, cost int }

func minCost(grid [][]int) int {
	m, n := len(grid), len(grid[0])
	arrows := [][]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}} // slip: `{0, -1}, {1, 0}` -> `{1, 0}, {0, -1}`
	done := make(map[[2]int]bool)
	deque := list.New()
	deque.PushBack(visit{0, 0, 0})
	for deque.Len() > 0 {
		v := deque.Remove(deque.Front()).(visit)
		if v.r == m-1 && v.c == n-1 {
			return v.cost
		}
		if done[[2]int{v.r, v.c}] {
			continue
		}
		done[[2]int{v.r, v.c}] = true
		for i, a := range arrows {
			r, c := v.r+a[0], v.c+a[1]
			if r < 0 || r >= m || c < 0 || c >= n {
				continue
			}
			if grid[v.r][v.c] == i+1 { // slip: `i+1` -> `i`
				deque.PushFront(visit{r, c, v.cost}) // slip: `PushFront` -> `PushBack`
			} else {
				deque.PushBack(visit{r, c, v.cost + 1})
			}
		}
	}
	return -1
}
