from collections import defaultdict


class Solution:
    def largestIsland(self, grid: List[List[int]]) -> int:
        n = len(grid)
        seen = [[False] * n for _ in range(n)]
        gain = defaultdict(int)  # water cell -> land that it touches

        def explore(sr, sc):
            shore = set()
            todo = [(sr, sc)]
            seen[sr][sc] = True  # slip: delete
            area = 0
            while todo:
                r, c = todo.pop()
                area += 1
                for a, b in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    if 0 <= a < n and 0 <= b < n:
                        if grid[a][b] == 0:
                            shore.add((a, b))
                        elif not seen[a][b]:
                            seen[a][b] = True
                            todo.append((a, b))
            return area, shore

        best = 1  # slip: `1` -> `0`
        for r in range(n):
            for c in range(n):
                if grid[r][c] == 1 and not seen[r][c]:
                    area, shore = explore(r, c)
                    best = max(best, area)
                    for cell in shore:
                        gain[cell] += area  # slip: `+=` -> `=`
                        best = max(best, gain[cell] + 1)
        return best
