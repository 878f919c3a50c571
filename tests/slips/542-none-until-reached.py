from collections import deque


class Solution:
    def updateMatrix(self, mat: List[List[int]]) -> List[List[int]]:
        rows, cols = len(mat), len(mat[0])
        answer = [[None] * cols for _ in range(rows)]  # slip: ` for _ in range(rows)]` -> `] * rows`
        wave = deque()
        for i in range(rows):
            for j in range(cols):
                if mat[i][j] == 0:
                    answer[i][j] = 0
                    wave.append((i, j))

        while wave:
            i, j = wave.popleft()
            for x, y in [(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)]:
                if x in range(rows) and y in range(cols) and answer[x][y] is None:
                    answer[x][y] = answer[i][j] + 1  # slip: `answer[i][j]` -> `mat[i][j]`
                    wave.append((x, y))  # slip: delete
        return answer
