from collections import deque


class Solution:
    def wallsAndGates(self, rooms):
        height, width = len(rooms), len(rooms[0])
        gates = [(r, c) for r in range(height) for c in range(width) if rooms[r][c] == 0]
        for gate in gates:
            steps, line = {gate: 0}, deque([gate])
            while line:
                r, c = line.popleft()
                rooms[r][c] = min(rooms[r][c], steps[r, c])
                for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                    if 0 <= y < height and 0 <= x < width and rooms[y][x] > 0 and (y, x) not in steps:
                        steps[y, x] = steps[r, c] + 1
                        line.append((y, x))
