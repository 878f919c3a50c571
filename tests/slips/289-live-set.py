from collections import Counter


class Solution:
    def gameOfLife(self, board: List[List[int]]) -> None:
        living = {(i, j) for i, row in enumerate(board) for j, v in enumerate(row) if v}
        votes = Counter()
        for i, j in living:
            for di in range(-1, 2):  # slip: `2` -> `1`
                for dj in range(-1, 2):
                    if di or dj:
                        votes[i + di, j + dj] += 1
        for i, row in enumerate(board):
            for j in range(len(row)):
                if (i, j) in living:
                    row[j] = int(2 <= votes[i, j] <= 3)  # slip: `<= 3` -> `< 3`
                else:
                    row[j] = int(votes[i, j] == 3)  # slip: `==` -> `>=`
