class Solution:
    def longestIncreasingPath(self, matrix: List[List[int]]) -> int:
        by_value = defaultdict(list)
        for r, row in enumerate(matrix):
            for c, value in enumerate(row):
                by_value[value].append((r, c))

        length = {}
        for value in sorted(by_value):  # slip: `sorted(by_value)` -> `by_value`
            # equal values must not build on each other, so keep them aside
            batch = {}
            for r, c in by_value[value]:
                around = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
                batch[r, c] = 1 + max(length.get(cell, 0) for cell in around)  # slip: `cell, 0` -> `cell, 1`
            length.update(batch)
        return max(length.values())  # slip: `length` -> `batch`
