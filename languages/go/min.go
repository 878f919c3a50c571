package main

func min[T gridcoachOrdered](first T, rest ...T) T {
	return gridcoachExtreme(false, first, rest)
}
