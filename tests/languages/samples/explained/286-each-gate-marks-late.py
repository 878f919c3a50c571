class Solution:
    def wallsAndGates(self, rooms):
        rows, cols = len(rooms), len(rooms[0])
        gates = [(r, c) for r in range(rows) for c in range(cols) if rooms[r][c] == 0]
        for gate in gates:
            done = set()
            waiting = deque([gate])
            while waiting:
                r, c = waiting.popleft()
                here = rooms[r][c]
                done.add((r, c))
                for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                    if not (0 <= a < rows and 0 <= b < cols) or (a, b) in done:
                        continue
                    if rooms[a][b] == -1:
                        continue
                    rooms[a][b] = min(rooms[a][b], here + 1)
                    waiting.append((a, b))
