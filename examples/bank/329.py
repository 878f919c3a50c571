"""The longest climb that ends at each cell, worked out from the lowest value upwards."""


class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        rows, cols = len(matrix), len(matrix[0])
        cells = sorted((matrix[row][col], row, col) for row in range(rows) for col in range(cols))
        longest = [[1] * cols for _ in range(rows)]
        # In this order, every lower neighbour of a cell is final before the cell is met.
        for value, row, col in cells:
            for r, c in (row, col + 1), (row, col - 1), (row + 1, col), (row - 1, col):
                if 0 <= r < rows and 0 <= c < cols and matrix[r][c] < value:
                    longest[row][col] = max(longest[row][col], longest[r][c] + 1)
        return max(map(max, longest))
