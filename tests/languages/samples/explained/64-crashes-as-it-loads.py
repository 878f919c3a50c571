class Solution:
    def minPathSum(self, grid: List[int, int]):
        return sum(grid[0])
