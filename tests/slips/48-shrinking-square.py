class Solution:
    def rotate(self, matrix: List[List[int]]) -> None:
        lo, hi = 0, len(matrix) - 1
        while lo < hi:
            for k in range(hi - lo):  # slip: `hi - lo` -> `hi`
                top = matrix[lo][lo + k]
                right = matrix[lo + k][hi]
                bottom = matrix[hi][hi - k]
                left = matrix[hi - k][lo]  # slip: `hi - k` -> `lo + k`

                matrix[lo + k][hi] = top
                matrix[hi][hi - k] = right
                matrix[hi - k][lo] = bottom
                matrix[lo][lo + k] = left
            lo += 1
            hi -= 1  # slip: delete
