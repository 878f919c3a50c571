class Solution:
    def shortestPathBinaryMatrix(self, grid):
        last = len(grid) - 1
        heap, closed = [] if grid[0][0] else [(0, 0, 0, 1)], {(0, 0)}
        while heap:
            _, r, c, length = heappop(heap)
            if r == c == last:
                return length
            for a in range(max(r - 1, 0), min(r + 1, last) + 1):
                for b in range(max(c - 1, 0), min(c + 1, last) + 1):
                    if not grid[a][b] and (a, b) not in closed:
                        closed.add((a, b))
                        heappush(heap, (length + (last - min(a, b)) / 2, a, b, length + 1))
        return -1
