class Solution:
    def pacificAtlantic(self, heights: List[List[int]]) -> List[List[int]]:
        m, n = len(heights), len(heights[0])
        feeds = defaultdict(list)  # node -> the cells whose water flows into it
        for r in range(m):
            for c in range(n):
                if r == 0 or c == 0:
                    feeds["P"].append((r, c))
                if r == m - 1 or c == n - 1:  # slip: `if` -> `elif`
                    feeds["A"].append((r, c))
                for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                    if 0 <= nr < m and 0 <= nc < n and heights[nr][nc] >= heights[r][c]:  # slip: `>=` -> `>`
                        feeds[r, c].append((nr, nc))

        def upstream(ocean):
            seen, stack = set(), [ocean]
            while stack:
                for cell in feeds[stack.pop()]:
                    if cell not in seen:
                        seen.add(cell)
                        stack.append(cell)
            return seen

        both = upstream("P") & upstream("A")  # slip: `&` -> `and`
        return [[r, c] for r, c in sorted(both)]
