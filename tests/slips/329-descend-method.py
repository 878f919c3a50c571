class Solution:
    def longestIncreasingPath(self, matrix: List[List[int]]) -> int:
        self.rows, self.cols = len(matrix), len(matrix[0])
        self.known = [[0] * self.cols for _ in range(self.rows)]  # slip: ` for _ in range(self.rows)]` -> `] * self.rows`
        longest = 0
        for r in range(self.rows):
            for c in range(self.cols):
                longest = max(longest, self.descend(matrix, r, c))
        return longest

    def descend(self, matrix, r, c):
        if self.known[r][c]:
            return self.known[r][c]
        tail = 0
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            nr, nc = r + dr, c + dc
            if nr < 0 or nc < 0 or nr == self.rows or nc == self.cols:  # slip: `nr < 0 or ` -> ``
                continue
            if matrix[nr][nc] < matrix[r][c]:
                tail = max(tail, self.descend(matrix, nr, nc))
        self.known[r][c] = tail + 1  # slip: `tail + 1` -> `tail`
        return tail + 1
