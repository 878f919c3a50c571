class Solution:
    DIRECTIONS = [(-1, 0), (0, 1), (1, 0), (0, -1)]

    def shortestBridge(self, grid: List[List[int]]) -> int:
        n = len(grid)
        island = self.first_island(grid)
        visited = set(island)  # slip: `set(island)` -> `set()`
        queue = collections.deque((x, y, 0) for x, y in island)

        while queue:
            x, y, flips = queue.popleft()
            for dx, dy in self.DIRECTIONS:
                a, b = x + dx, y + dy
                if not (0 <= a < n and 0 <= b < n) or (a, b) in visited:
                    continue
                if grid[a][b] == 1:
                    return flips  # slip: `flips` -> `flips + 1` counts-moves
                visited.add((a, b))
                queue.append((a, b, flips + 1))
        return -1

    def first_island(self, grid):
        n = len(grid)
        start = next((i, j) for i in range(n) for j in range(n) if grid[i][j] == 1)
        cells = [start]
        found = {start}
        for x, y in cells:
            for dx, dy in self.DIRECTIONS:
                a, b = x + dx, y + dy
                if 0 <= a < n and 0 <= b < n and grid[a][b] == 1 and (a, b) not in found:  # slip: `0 <= b < n` -> `b < n`
                    found.add((a, b))
                    cells.append((a, b))
        return cells
