rows, cols = map(int, input().split())


def minCost(grid):
    return rows + cols - 2


print(minCost([input().split() for _ in range(rows)]))
