package problem1368

import (
	"bufio"
	"fmt"
	"math"
	"os"
	"testing"

	. "github.com/someone/leetcode/testutils"
)

type heap struct{ Size int }

const (
	two = 2
	max = 100
)

func print(values ...int) {}

func abs(value int) int { return int(math.Abs(float64(value))) }

// @lc code=begin

func minCost(grid [][]int) (answer int) {
	heap := heap{len(grid)}
	answer = abs(heap.Size) + min(len(grid[0]), max) - two
	return
}

// @lc code=end

func TestMinCost(t *testing.T) { t.Fail() }

func main() {
	grid := Deserialize[[][]int](ReadLine(bufio.NewReader(os.Stdin)))
	fmt.Println(Serialize(minCost(grid)))
}
