class Solution:
    def shortestBridge(self, grid):
        n = len(grid)
        ring = [next((r, c) for r in range(n) for c in range(n) if grid[r][c])]
        seen = set(ring)
        for r, c in ring:
            for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if 0 <= a < n and 0 <= b < n and grid[a][b] and (a, b) not in seen:
                    seen.add((a, b))
                    ring.append((a, b))
        for filled in range(2 * n):
            wider = []
            for r, c in ring:
                for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if 0 <= a < n and 0 <= b < n and (a, b) not in seen:
                        if grid[a][b]:
                            return filled
                        if a >= r:
                            seen.add((a, b))
                            wider.append((a, b))
            ring = wider
