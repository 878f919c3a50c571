class Solution:
    def largestIsland(self, grid: List[List[int]]) -> int:
        n = len(grid)
        owner = {}
        sizes = []

        def adjacent(i, j):
            return [(x, y) for x, y in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1))
                    if 0 <= x < n and 0 <= y < n]

        for i in range(n):
            for j in range(n):
                if grid[i][j] == 0 or (i, j) in owner:
                    continue
                members = [(i, j)]
                owner[i, j] = len(sizes)  # slip: delete
                for cell in members:
                    for x, y in adjacent(*cell):
                        if grid[x][y] == 1 and (x, y) not in owner:
                            owner[x, y] = len(sizes)
                            members.append((x, y))
                sizes.append(len(members))

        best = max(sizes, default=0)  # slip: `max(sizes, default=0)` -> `0`
        for i in range(n):
            for j in range(n):
                if grid[i][j] == 0:
                    touching = set(owner[p] for p in adjacent(i, j) if p in owner)  # slip: `set` -> `list`
                    best = max(best, 1 + sum(sizes[k] for k in touching))
        return best
