class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        last = len(grid) - 1
        if grid[0][0] == 1:
            return -1

        def guess(r, c):
            return max(last - r, last - c)  # slip: `max(last - r, last - c)` -> `last - r + last - c`

        length = {(0, 0): 1}
        heap = [(1 + guess(0, 0), 1, 0, 0)]
        while heap:
            _, used, r, c = heapq.heappop(heap)
            if r == c == last:
                return used
            if used > length[r, c]:  # slip: `>` -> `>=`
                continue
            for nr in range(max(r - 1, 0), min(r + 1, last) + 1):
                for nc in range(max(c - 1, 0), min(c + 1, last) + 1):  # slip: `c - 1` -> `c`
                    if grid[nr][nc] == 0 and used + 1 < length.get((nr, nc), math.inf):
                        length[nr, nc] = used + 1
                        heapq.heappush(heap, (used + 1 + guess(nr, nc), used + 1, nr, nc))
        return -1
