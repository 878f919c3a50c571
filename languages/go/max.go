package main

func max[T gridcoachOrdered](first T, rest ...T) T {
	return gridcoachExtreme(true, first, rest)
}
