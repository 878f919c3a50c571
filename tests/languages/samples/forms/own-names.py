inf, T, Pair, main, send = 2, None, None, None, None


def print(*words):
    pass


def abs(value):
    return value


def count(rows):
    return len(rows)


class Node:
    pass


class Solution:
    def minCost(self, grid):
        return abs(count(grid) + count(grid[0]) - inf)
