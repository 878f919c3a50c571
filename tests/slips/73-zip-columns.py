class Solution:
    def setZeroes(self, matrix: List[List[int]]) -> None:
        dead_cols = [j for j, col in enumerate(zip(*matrix)) if 0 in col]  # slip: `zip(*matrix)` -> `matrix`
        for row in matrix:
            if 0 in row:
                row[:] = [0] * len(row)  # slip: `row[:]` -> `row`
                continue  # slip: `continue` -> `break`
            for j in dead_cols:
                row[j] = 0
