class Solution:
    def pacificAtlantic(self, heights):
        rows, cols = len(heights), len(heights[0])
        shore = [(r, 0) for r in range(rows)] + [(0, c) for c in range(cols)]
        queue, seen = deque(), [[False] * cols for _ in range(rows)]
        for r, c in shore:
            queue.append((r, c))
            seen[r][c] = True
        while queue:
            r, c = queue.popleft()
            for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if 0 <= a < rows and 0 <= b < cols and not seen[a][b] and heights[a][b] >= heights[r][c]:
                    seen[a][b] = True
                    queue.append((a, b))
        return [[r, c] for r in range(rows) for c in range(cols) if seen[r][c]]
