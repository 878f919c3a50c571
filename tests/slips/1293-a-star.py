class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        rows, cols = len(grid), len(grid[0])
        target = (rows - 1, cols - 1)

        def manhattan(row, col):
            return target[0] - row + target[1] - col

        if k >= manhattan(0, 0):
            return manhattan(0, 0)

        # (estimate, steps, row, col, eliminations left)
        heap = [(manhattan(0, 0), 0, 0, 0, k)]
        seen = {(0, 0, k)}

        while heap:
            _, steps, row, col, quota = heappop(heap)
            if (row, col) == target:
                return steps

            for r, c in ((row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)):
                if 0 <= r < rows and 0 <= c < cols:
                    left = quota - grid[r][c]  # slip: `quota` -> `k`
                    state = (r, c, left)
                    if left >= 0 and state not in seen:  # slip: `>=` -> `>` budget-off-by-one
                        seen.add(state)
                        estimate = steps + 1 + manhattan(r, c)  # slip: `steps + 1 + ` -> ``
                        heappush(heap, (estimate, steps + 1, r, c, left))

        return -1
