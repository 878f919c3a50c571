class Solution:
    def largestIsland(self, grid: List[List[int]]) -> int:
        n = len(grid)

        def adjacent(r, c):
            return [(x, y) for x, y in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
                    if 0 <= x < n and 0 <= y < n]

        size = Counter()
        label = 0
        for r, c in product(range(n), repeat=2):
            if grid[r][c] != 1:
                continue
            label -= 1
            grid[r][c] = label  # slip: delete
            members = [(r, c)]
            for a, b in members:
                for x, y in adjacent(a, b):
                    if grid[x][y] == 1:
                        grid[x][y] = label
                        members.append((x, y))
            size[label] = len(members)

        best = max(size.values(), default=0)  # slip: `max(size.values(), default=0)` -> `0`
        for r, c in product(range(n), repeat=2):
            if grid[r][c] == 0:
                touching = {grid[x][y] for x, y in adjacent(r, c)}  # slip: `{grid[x][y] for x, y in adjacent(r, c)}` -> `[grid[x][y] for x, y in adjacent(r, c)]`
                best = max(best, 1 + sum(size[t] for t in touching))
        return best
