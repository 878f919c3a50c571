class Solution:
    def minimumEffortPath(self, heights: List[List[int]]) -> int:
        rows, cols = len(heights), len(heights[0])

        def reachable(limit):
            seen = [[False] * cols for _ in range(rows)]
            seen[0][0] = True
            todo = [(0, 0)]
            while todo and not seen[-1][-1]:
                r, c = todo.pop()
                for y, x in ((r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1)):
                    if 0 <= y < rows and 0 <= x < cols and not seen[y][x]:
                        if abs(heights[y][x] - heights[r][c]) <= limit:
                            seen[y][x] = True
                            todo.append((y, x))
            return seen[-1][-1]

        low = 0  # slip: `0` -> `1`
        high = max(map(max, heights)) - min(map(min, heights))  # slip: `max(map(max, heights))` -> `max(max(heights))`
        answer = high
        while low <= high:  # slip: `<=` -> `<`
            mid = (low + high) // 2
            if reachable(mid):
                answer = mid
                high = mid - 1
            else:
                low = mid + 1
        return answer
