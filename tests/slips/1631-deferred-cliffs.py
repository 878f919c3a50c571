from heapq import heappop, heappush


class Solution:
    def minimumEffortPath(self, heights: List[List[int]]) -> int:
        H, W = len(heights), len(heights[0])
        reached = [[False] * W for _ in range(H)]  # slip: `[[False] * W for _ in range(H)]` -> `[[False] * W] * H`
        cliffs = [(0, 0, 0)]
        allowed = 0
        while not reached[-1][-1]:
            gap, y, x = heappop(cliffs)
            if reached[y][x]:
                continue
            allowed = max(allowed, gap)
            reached[y][x] = True
            stack = [(y, x)]
            while stack:
                r, c = stack.pop()
                for a, b in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if 0 <= a < H and 0 <= b < W and not reached[a][b]:
                        climb = abs(heights[a][b] - heights[r][c])  # slip: `heights[r][c]` -> `heights[y][x]`
                        if climb <= allowed:
                            reached[a][b] = True
                            stack.append((a, b))
                        else:
                            heappush(cliffs, (climb, a, b))  # slip: `heappush(cliffs, ` -> `cliffs.append(`
        return allowed
