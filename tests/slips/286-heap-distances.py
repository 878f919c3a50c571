import heapq

class Solution:
    def wallsAndGates(self, rooms: List[List[int]]) -> None:
        GATE = 0
        rows, cols = len(rooms), len(rooms[0])
        heap = [(0, r, c) for r in range(rows) for c in range(cols) if rooms[r][c] == GATE]  # slip: `== GATE` -> `<= GATE`
        while heap:
            dist, r, c = heapq.heappop(heap)
            for dr, dc in zip((1, -1, 0, 0), (0, 0, 1, -1)):
                nr, nc = r + dr, c + dc
                if min(nr, nc) < 0 or nr == rows or nc == cols:  # slip: `min` -> `max`
                    continue
                # walls and gates never pass this test
                if rooms[nr][nc] > dist + 1:
                    rooms[nr][nc] = dist + 1
                    heapq.heappush(heap, (dist + 1, nr, nc))  # slip: `dist + 1` -> `dist`
