class Solution:
    def minimumEffortPath(self, heights):
        rows, cols = len(heights), len(heights[0])
        effort = {(r, c): 10**7 for r in range(rows) for c in range(cols)}
        effort[0, 0] = 0
        there_and_back = [*effort, *reversed(effort)]
        for _ in range(rows + cols):
            before = dict(effort)
            for r, c in there_and_back:
                for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if (y, x) in effort:
                        step = abs(heights[r][c] - heights[y][x])
                        effort[r, c] = min(effort[r, c], max(effort[y, x], step))
            if effort == before:
                break
        return effort[rows - 1, cols - 1]
