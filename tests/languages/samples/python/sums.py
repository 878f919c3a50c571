class Solution:
    def minimumEffortPath(self, heights):
        rows, cols = len(heights), len(heights[0])
        print("first height", heights[0][0])
        total, heap = {}, [(0, 0, 0)]
        while heap:
            effort, r, c = heappop(heap)
            if (r, c) not in total:
                total[r, c] = effort
                for nr, nc in (r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c):
                    if 0 <= nr < rows and 0 <= nc < cols:
                        heappush(heap, (effort + abs(heights[nr][nc] - heights[r][c]), nr, nc))
        return total[rows - 1, cols - 1]
