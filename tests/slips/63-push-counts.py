class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: List[List[int]]) -> int:
        height, width = len(obstacleGrid), len(obstacleGrid[0])
        routes = [[0] * (width + 1) for _ in range(height + 1)]  # slip: `[[0] * (width + 1) for _ in range(height + 1)]` -> `[[0] * (width + 1)] * (height + 1)`
        routes[0][0] = 1
        for y, line in enumerate(obstacleGrid):
            for x, rock in enumerate(line):
                if rock:
                    routes[y][x] = 0  # slip: delete
                    continue
                routes[y + 1][x] += routes[y][x]
                routes[y][x + 1] += routes[y][x]  # slip: `+=` -> `=`
        return routes[height - 1][width - 1]
