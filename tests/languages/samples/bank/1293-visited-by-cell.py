class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        m, n = len(grid), len(grid[0])
        k = min(k, m + n)
        queue, seen = deque([(0, 0, k, 0)]), {(0, 0)}
        while queue:
            r, c, left, steps = queue.popleft()
            if r == m - 1 and c == n - 1:
                return steps
            for nr, nc in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if 0 <= nr < m and 0 <= nc < n:
                    rest = left - grid[nr][nc]
                    if rest >= 0 and (nr, nc) not in seen:
                        seen.add((nr, nc))
                        queue.append((nr, nc, rest, steps + 1))
        return -1
