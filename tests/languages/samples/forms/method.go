import "sort"

type Solution struct{}

func (s *Solution) MinCost(grid [][]int) int {
	sides := []int{len(grid), len(grid[0])}
	sort.Ints(sides)
	return sides[0] + sides[1] - 2
}
