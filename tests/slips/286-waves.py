class Solution:
    def wallsAndGates(self, rooms: List[List[int]]) -> None:
        INF = 2 ** 31 - 1  # slip: `2 ** 31 - 1` -> `float('inf')` wrong-sentinel
        height, width = len(rooms), len(rooms[0])
        wave = [(i, j) for i in range(height) for j in range(width) if rooms[i][j] == 0]
        distance = 0
        while wave:
            distance += 1
            following = []
            for i, j in wave:
                for a, b in [(i, j + 1), (i, j - 1), (i + 1, j), (i - 1, j)]:
                    if not 0 <= a < height or not 0 <= b < width:
                        continue
                    if rooms[a][b] == INF:
                        rooms[a][b] = distance
                        following.append((a, b))  # slip: `following` -> `wave` same-minute wrong-frontier
            wave = following
