from collections import deque


class Solution:
    def updateMatrix(self, mat):
        rows, cols = len(mat), len(mat[0])

        def nearest(start):
            queue, seen = deque([(*start, 0)]), {start}
            while queue:
                r, c, steps = queue.popleft()
                if mat[r][c] == 0:
                    return steps
                for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                    if 0 <= a < rows and 0 <= b < cols and (a, b) not in seen:
                        seen.add((a, b))
                        queue.append((a, b, steps + 1))

        return [[nearest((i, j)) for j in range(cols)] for i in range(rows)]
