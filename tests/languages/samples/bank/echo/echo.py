def solve(grid, first, second):
    return first - 2 * second + ord(grid[-1][-1])
