class Solution:
    def largestIsland(self, grid: List[List[int]]) -> int:
        n = len(grid)

        def around(r, c):
            return [(y, x) for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if 0 <= y < n and 0 <= x < n]

        island_of = [[None] * n for _ in range(n)]
        for r, c in product(range(n), repeat=2):
            if grid[r][c] == 1 and island_of[r][c] is None:
                members = [(r, c)]
                island_of[r][c] = members  # slip: delete
                for cell in members:
                    for y, x in around(*cell):
                        if grid[y][x] == 1 and island_of[y][x] is None:
                            island_of[y][x] = members
                            members.append((y, x))

        best = 0
        for r, c in product(range(n), repeat=2):
            if grid[r][c] == 0:
                sizes = {}
                for y, x in around(r, c):
                    members = island_of[y][x]
                    if members:
                        sizes[members[0]] = len(members)  # slip: `members[0]` -> `y, x`
                best = max(best, 1 + sum(sizes.values()))
        return best or n * n  # slip: `best or n * n` -> `best`
