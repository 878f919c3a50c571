class Solution:
    def shortestPathBinaryMatrix(self, grid):
        n, length = len(grid), 0
        queue = deque([] if grid[0][0] else [(0, 0)])
        grid[0][0] = 1
        while queue:
            r, c = queue.popleft()
            length += 1
            if r == c == n - 1:
                return length
            for dr, dc in product((-1, 0, 1), repeat=2):
                a, b = r + dr, c + dc
                if 0 <= a < n and 0 <= b < n and grid[a][b] == 0:
                    grid[a][b] = 1
                    queue.append((a, b))
        return -1
