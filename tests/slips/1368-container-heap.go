type item struct {
	cost, row, col int
}

type minHeap []item

func (h minHeap) Len() int            { return len(h) }
func (h minHeap) Less(i, j int) bool  { return h[i].cost < h[j].cost }
func (h minHeap) Swap(i, j int)       { h[i], h[j] = h[j], h[i] }
func (h *minHeap) Push(x interface{}) { *h = append(*h, x.(item)) }
func (h *minHeap) Pop() interface{} {
	old := *h
	last := old[len(old)-1]
	*h = old[:len(old)-1]
	return last
}

func minCost(grid [][]int) int {
	m, n := len(grid), len(grid[0])
	dr := []int{0, 0, 1, -1}
	dc := []int{1, -1, 0, 0}

	best := make([][]int, m)
	for i := range best {
		best[i] = make([]int, n)
		for j := range best[i] {
			best[i][j] = math.MaxInt32
		}
	}
	best[0][0] = 0

	pq := &minHeap{{0, 0, 0}}
	for pq.Len() > 0 {
		cur := heap.Pop(pq).(item)
		if cur.cost > best[cur.row][cur.col] { // slip: `>` -> `>=`
			continue
		}
		for d := 0; d < 4; d++ {
			r, c := cur.row+dr[d], cur.col+dc[d]
			if r < 0 || r >= m || c < 0 || c >= n {
				continue
			}
			cost := cur.cost
			if grid[cur.row][cur.col] != d+1 { // slip: `d+1` -> `d` direction-order
				cost++
			}
			if cost < best[r][c] {
				best[r][c] = cost
				heap.Push(pq, item{cost, r, c}) // slip: `cost, r, c` -> `r, c, cost`
			}
		}
	}
	return best[m-1][n-1]
}
