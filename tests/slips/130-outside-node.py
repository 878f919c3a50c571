class Solution:
    def solve(self, board: List[List[str]]) -> None:
        rows, cols = len(board), len(board[0])
        outside = rows * cols
        parent = list(range(outside + 1))

        def find(x):
            while parent[x] != x:
                parent[x] = parent[parent[x]]
                x = parent[x]
            return x

        def union(a, b):
            parent[find(a)] = find(b)  # slip: `find(a)` -> `a` unfinished-region

        for r in range(rows):
            for c in range(cols):
                if board[r][c] != "O":
                    continue
                me = r * cols + c  # slip: `r * cols` -> `r * rows` rows-and-columns
                if r in (0, rows - 1) or c in (0, cols - 1):  # slip: `cols - 1` -> `cols` missed-edge
                    union(me, outside)
                if r > 0 and board[r - 1][c] == "O":
                    union(me, me - cols)
                if c > 0 and board[r][c - 1] == "O":
                    union(me, me - 1)

        for r in range(rows):
            for c in range(cols):
                if find(r * cols + c) != find(outside):
                    board[r][c] = "X"
