class Solution:
    def minCost(self, grid: List[List[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        print("size", rows, cols, end="")
        frontier = deque([(0, 0, 0)])
        while frontier:
            cost, r, c = frontier.popleft()
            if not (0 <= r < rows and 0 <= c < cols and grid[r][c]):
                continue
            if (r, c) == (rows - 1, cols - 1):
                return cost
            arrow, grid[r][c] = grid[r][c], 0
            for code, (nr, nc) in enumerate([(r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c)], 1):
                if code == arrow:
                    frontier.appendleft((cost, nr, nc))
                else:
                    frontier.append((cost + 1, nr, nc))
