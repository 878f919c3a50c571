class Solution:
    def pacificAtlantic(self, heights: List[List[int]]) -> List[List[int]]:
        m, n = len(heights), len(heights[0])

        def reach(coast):
            wet = set(coast)  # slip: `set(coast)` -> `set()`
            stack = list(coast)
            while stack:
                r, c = stack.pop()
                for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                    nr, nc = r + dr, c + dc
                    if not (0 <= nr < m and 0 <= nc < n) or (nr, nc) in wet:
                        continue
                    if heights[nr][nc] >= heights[r][c]:  # slip: `>=` -> `<=`
                        wet.add((nr, nc))
                        stack.append((nr, nc))
            return wet

        pacific = reach([(0, c) for c in range(n)] + [(r, 0) for r in range(m)])
        atlantic = reach([(m - 1, c) for c in range(n)] + [(r, n - 1) for r in range(m)])
        both = pacific & atlantic  # slip: `&` -> `and`
        return [[r, c] for r, c in sorted(both)]
