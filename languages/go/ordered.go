package main

type gridcoachOrdered interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 |
		~float32 | ~float64 | ~string
}

// gridcoachExtreme serves min and max, which LeetCode's Go has as builtins and this one may lack.
func gridcoachExtreme[T gridcoachOrdered](greatest bool, best T, rest []T) T {
	for _, value := range rest {
		if (value > best) == greatest {
			best = value
		}
	}
	return best
}
