class Solution:
    def shortestBridge(self, grid: List[List[int]]) -> int:
        size = len(grid)

        def around(r, c):
            for dr, dc in ((1, 0), (0, 1), (-1, 0), (0, -1)):
                if 0 <= r + dr < size and 0 <= c + dc < size:
                    yield r + dr, c + dc

        seed = next((r, c) for r in range(size) for c in range(size) if grid[r][c])
        claimed = {seed}
        stack = [seed]
        while stack:
            for r, c in around(*stack.pop()):
                if grid[r][c] and (r, c) not in claimed:
                    claimed.add((r, c))
                    stack.append((r, c))

        edge = list(claimed)  # slip: `list(claimed)` -> `[seed]`
        flips = 0
        while edge:
            grown = []
            for cell in edge:
                for r, c in around(*cell):
                    if (r, c) in claimed:
                        continue
                    if grid[r][c] == 1:
                        return flips  # slip: `flips` -> `flips + 1`
                    claimed.add((r, c))
                    grown.append((r, c))
            edge = grown  # slip: delete
            flips += 1
        return -1
