class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: List[List[int]]) -> int:
        m, n = len(obstacleGrid), len(obstacleGrid[0])
        known = {}

        def routes(r, c):
            if r == m or c == n or obstacleGrid[r][c]:  # slip: `c == n` -> `c == m`
                return 0
            if r == m - 1 and c == n - 1:  # slip: `and` -> `or`
                return 1
            if (r, c) in known:
                return known[(r, c)]
            total = routes(r + 1, c) + routes(r, c + 1)
            known[(r, c)] = total  # slip: `(r, c)` -> `(c, r)`
            return total

        return routes(0, 0)
