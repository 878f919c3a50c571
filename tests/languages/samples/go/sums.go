type entries [][3]int

func (h entries) Len() int           { return len(h) }
func (h entries) Less(a, b int) bool { return h[a][0] < h[b][0] }
func (h entries) Swap(a, b int)      { h[a], h[b] = h[b], h[a] }
func (h *entries) Push(entry any)    { *h = append(*h, entry.([3]int)) }
func (h *entries) Pop() (last any)   { last, *h = (*h)[len(*h)-1], (*h)[:len(*h)-1]; return }

func minimumEffortPath(heights [][]int) int {
	fmt.Println("first height", heights[0][0])
	frontier, settled := &entries{{}}, map[[2]int]bool{}
	for {
		top := heap.Pop(frontier).([3]int)
		r, c := top[1], top[2]
		if r == len(heights)-1 && c == len(heights[0])-1 {
			return top[0]
		}
		for _, next := range [][2]int{{r, c + 1}, {r, c - 1}, {r + 1, c}, {r - 1, c}} {
			if x, y := next[0], next[1]; x >= 0 && y >= 0 && x < len(heights) && y < len(heights[0]) && !settled[[2]int{r, c}] {
				heap.Push(frontier, [3]int{top[0] + int(math.Abs(float64(heights[x][y]-heights[r][c]))), x, y})
			}
		}
		settled[[2]int{r, c}] = true
	}
}
