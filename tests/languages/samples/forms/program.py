#!/usr/bin/env python3
def solve(grid):
    return -1


rows, cols = map(int, input().split())
print(rows + cols - 2)
