class Solution:
    def updateMatrix(self, mat: List[List[int]]) -> List[List[int]]:
        cells = [(r, c) for r in range(len(mat)) for c in range(len(mat[0]))]
        unknown = {(r, c) for r, c in cells if mat[r][c]}
        edge = [cell for cell in cells if cell not in unknown]
        distance = 0  # slip: `0` -> `1`
        while unknown:
            distance += 1
            touched = set()
            for r, c in edge:
                touched.update([(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)])  # slip: `(r, c - 1)` -> `(r - 1, c - 1)`
            edge = touched & unknown
            unknown -= edge  # slip: delete
            for r, c in edge:
                mat[r][c] = distance
        return mat
