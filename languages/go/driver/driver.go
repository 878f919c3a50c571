// Package driver answers grid after grid with a solution in Go. It is a package of its own so that
// no name in the solution can collide with one here.
package driver

import (
	"bufio"
	"fmt"
	"os"
	"runtime/debug"
	"strconv"
)

// The stack grows with the grid, so that endless recursion overflows it soon, and within the memory
// limit.
const stackBytes, stackBytesACell = 16 << 20, 1200

var (
	wantsTable bool
	table      string
	// A copy of standard output, which the solution may close.
	channel = os.NewFile(copyOfOutput(), "answers")
)

// Table hands over the cost table, to be shown if the answer is wrong.
func Table(costs interface{}) {
	if wantsTable {
		table = fmt.Sprint(costs)
	}
}

// Bytes turns a grid of code points into one of characters.
func Bytes(codes [][]int) [][]byte {
	grid := make([][]byte, len(codes))
	for row := range codes {
		grid[row] = make([]byte, len(codes[row]))
		for col, code := range codes[row] {
			grid[row][col] = byte(code)
		}
	}
	return grid
}

// Serve answers grids until its input ends.
func Serve(solve func(grid [][]int, integers []int) interface{}) {
	words := bufio.NewScanner(os.Stdin)
	words.Split(bufio.ScanWords)
	next := func() int {
		words.Scan()
		number, err := strconv.Atoi(words.Text())
		if err != nil {
			os.Exit(0)
		}
		return number
	}
	send("ready", "")
	for {
		rows, cols := next(), next()
		wantsTable, table = next() == 1, ""
		integers := make([]int, next())
		for at := range integers {
			integers[at] = next()
		}
		grid := make([][]int, rows)
		for row := range grid {
			grid[row] = make([]int, cols)
			for col := range grid[row] {
				grid[row][col] = next()
			}
		}
		debug.SetMaxStack(stackBytes + stackBytesACell*rows*cols)
		answer := solve(grid, integers)
		if table != "" {
			send("table", table)
		}
		send("answer", answer)
	}
}

func send(kind string, text interface{}) {
	fmt.Fprintf(channel, "\x1egridcoach %s %v\n", kind, text)
}
