class Solution:
    def rotate(self, matrix: List[List[int]]) -> None:
        n = len(matrix)
        for layer in range(n // 2):
            first = layer
            last = n - 1 - layer
            for i in range(first, last):  # slip: `last` -> `last + 1` ring-bounds
                offset = i - first  # slip: `i - first` -> `i`
                saved = matrix[first][i]
                # left -> top
                matrix[first][i] = matrix[last - offset][first]
                # bottom -> left
                matrix[last - offset][first] = matrix[last][last - offset]
                # right -> bottom
                matrix[last][last - offset] = matrix[i][last]
                # top -> right
                matrix[i][last] = saved  # slip: `saved` -> `matrix[first][i]` reads-own-writes
