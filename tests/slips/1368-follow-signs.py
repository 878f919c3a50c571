class Solution:
    def minCost(self, grid: List[List[int]]) -> int:
        m, n = len(grid), len(grid[0])
        signs = [None, (0, 1), (0, -1), (1, 0), (-1, 0)]  # slip: `(1, 0), (-1, 0)` -> `(-1, 0), (1, 0)`
        price = [[None] * n for _ in range(m)]
        queue = deque()

        def ride(r, c, paid):
            while 0 <= r < m and 0 <= c < n and price[r][c] is None:  # slip: `price[r][c] is None` -> `not price[r][c]`
                price[r][c] = paid
                queue.append((r, c))
                dr, dc = signs[grid[r][c]]
                r, c = r + dr, c + dc

        ride(0, 0, 0)
        while queue:
            r, c = queue.popleft()
            for dr, dc in signs[1:]:
                ride(r + dr, c + dc, price[r][c] + 1)  # slip: `price[r][c] + 1` -> `price[r][c]`
        return price[-1][-1]
