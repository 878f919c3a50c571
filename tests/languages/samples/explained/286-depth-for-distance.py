class Solution:
    def wallsAndGates(self, rooms):
        rows, cols, seen = len(rooms), len(rooms[0]), set()

        def spread(r, c, steps):
            if not (0 <= r < rows and 0 <= c < cols) or (r, c) in seen or rooms[r][c] == -1:
                return
            seen.add((r, c))
            if rooms[r][c] != 0:
                rooms[r][c] = steps
            for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                spread(r + dr, c + dc, steps + 1)

        for i in range(rows):
            for j in range(cols):
                if rooms[i][j] == 0:
                    spread(i, j, 0)
