class Solution:
    def minCost(self, grid: List[List[int]]) -> int:
        m, n = len(grid), len(grid[0])
        arrows = {1: (0, 1), 2: (0, -1), 3: (1, 0), 4: (-1, 0)}  # slip: `3: (1, 0), 4: (-1, 0)` -> `3: (-1, 0), 4: (1, 0)` direction-order
        cost = {}

        def follow(r, c, k, out):
            while 0 <= r < m and 0 <= c < n and (r, c) not in cost:
                cost[r, c] = k
                out.append((r, c))
                dr, dc = arrows[grid[r][c]]
                r, c = r + dr, c + dc

        changes = 0
        layer = []
        follow(0, 0, changes, layer)
        while layer:
            changes += 1
            nxt = []
            for r, c in layer:
                for dr, dc in arrows.values():
                    follow(r + dr, c + dc, changes, nxt)  # slip: `nxt` -> `layer`
            layer = nxt
        return cost[m - 1, n - 1]  # slip: `cost[m - 1, n - 1]` -> `changes - 1`
