class Solution:
    def swimInWater(self, grid: List[List[int]]) -> int:
        n = len(grid)
        parked = [[] for _ in range(n * n)]
        parked[grid[0][0]].append((0, 0))  # slip: `grid[0][0]` -> `0`
        queued = {(0, 0)}
        for now in range(n * n):  # slip: `n * n` -> `n * n - 1`
            while parked[now]:
                r, c = parked[now].pop()
                if r == c == n - 1:
                    return now
                for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                    if 0 <= y < n and 0 <= x < n and (y, x) not in queued:
                        queued.add((y, x))
                        when = max(now, grid[y][x])  # slip: `now` -> `grid[r][c]`
                        parked[when].append((y, x))
        return -1
