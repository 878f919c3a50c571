class Solution:
    dist = {}

    def minCost(self, grid):
        frontier = deque([(0, 0, 0)])
        while frontier:
            cost, r, c = frontier.popleft()
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and cost < self.dist.get((r, c), inf):
                self.dist[r, c] = cost
                for code, cell in enumerate([(r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c)], 1):
                    frontier.append((cost + (code != grid[r][c]), *cell))
        return self.dist[len(grid) - 1, len(grid[0]) - 1]
