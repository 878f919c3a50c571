class Solution:
    def minimumEffortPath(self, heights: List[List[int]]) -> int:
        rows, cols = len(heights), len(heights[0])

        def reaches(limit):
            seen = set()

            def flood(r, c):
                seen.add((r, c))
                for nr, nc in (r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c):
                    if 0 <= nr < rows and 0 <= nc < cols and (nr, nc) not in seen:
                        if abs(heights[nr][nc] - heights[r][c]) <= limit:
                            flood(nr, nc)

            flood(0, 0)
            return (rows - 1, cols - 1) in seen

        low, high = 0, max(map(max, heights))
        while low < high:
            middle = (low + high) // 2
            low, high = (low, middle) if reaches(middle) else (middle + 1, high)
        return low
