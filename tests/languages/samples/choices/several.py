OFFSET = 2


class Solution:
    def minCost(self, grid):
        return -1

    def minCost(self, grid):
        return self.sides(grid) - OFFSET

    def minCostGreedy(self, grid):
        return -2

    def sides(self, grid):
        return len(grid) + len(grid[0])


class Draft:
    def minCost(self, grid):
        return -3


if __name__ == "__main__":
    input()
    print(-4)
