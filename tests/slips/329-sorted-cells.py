class Solution:
    def longestIncreasingPath(self, matrix: List[List[int]]) -> int:
        h, w = len(matrix), len(matrix[0])
        order = [(v, i, j) for i, row in enumerate(matrix) for j, v in enumerate(row)]
        order.sort()  # slip: `order.sort()` -> `sorted(order)` two-loops
        ending = [[1] * w for _ in range(h)]
        for v, i, j in order:
            for di, dj in (-1, 0), (1, 0), (0, -1), (0, 1):
                a, b = i + di, j + dj
                if 0 <= a < h and 0 <= b < w and matrix[a][b] < v:
                    ending[i][j] = max(ending[i][j], ending[a][b] + 1)  # slip: `max(ending[i][j], ending[a][b] + 1)` -> `ending[a][b] + 1`
        return max(map(max, ending))  # slip: `max(map(max, ending))` -> `max(max(ending))`
