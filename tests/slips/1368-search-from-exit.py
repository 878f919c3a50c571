class Solution:
    def minCost(self, grid: List[List[int]]) -> int:
        m, n = len(grid), len(grid[0])
        arrows = {1: (0, 1), 2: (0, -1), 3: (1, 0), 4: (-1, 0)}
        finished = set()
        pq = [(0, m - 1, n - 1)]
        while pq:
            changes, r, c = heappop(pq)
            if (r, c) == (0, 0):
                return changes
            if (r, c) in finished:
                continue
            finished.add((r, c))
            for sign, (dr, dc) in arrows.items():
                pr, pc = r - dr, c - dc  # slip: `c - dc` -> `c + dc`
                if 0 <= pr < m and 0 <= pc < n and (pr, pc) not in finished:
                    extra = int(grid[pr][pc] != sign)  # slip: `[pr][pc]` -> `[r][c]`
                    heappush(pq, (changes + extra, pr, pc))  # slip: `heappush(pq, ` -> `pq.append(`
        return -1
