class Solution:
    def shortestBridge(self, grid: List[List[int]]) -> int:
        n = len(grid)
        land = {(i, j) for i in range(n) for j in range(n) if grid[i][j]}

        def halo(cells):
            out = set()
            for i, j in cells:
                for x, y in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)):
                    if 0 <= x < n and 0 <= y < n:
                        out.add((x, y))
            return out

        first = set()
        layer = {min(land)}
        while layer:
            first |= layer
            layer = (halo(layer) & land) - first  # slip: ` - first` -> ``
        second = land - first

        seen = set(first)
        layer = halo(first) - seen  # slip: `halo(first)` -> `halo(layer)`
        flips = 0
        while layer.isdisjoint(second):  # slip: `second` -> `first`
            flips += 1
            seen |= layer
            layer = halo(layer) - seen
        return flips
