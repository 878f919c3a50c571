class Solution:
    def wallsAndGates(self, rooms: List[List[int]]) -> None:
        INF = 2 ** 31 - 1  # slip: `2 ** 31 - 1` -> `float("inf")`
        empty, edge = set(), set()
        for i, row in enumerate(rooms):
            for j, value in enumerate(row):
                if value == INF:
                    empty.add((i, j))
                elif value == 0:
                    edge.add((i, j))
        distance = 0  # slip: `0` -> `1`
        while edge:
            distance += 1
            around = {(i + a, j + b) for i, j in edge for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0))}
            edge = around & empty
            empty -= edge  # slip: delete
            for i, j in edge:
                rooms[i][j] = distance
