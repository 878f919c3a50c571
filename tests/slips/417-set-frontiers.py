class Solution:
    def pacificAtlantic(self, heights: List[List[int]]) -> List[List[int]]:
        m, n = len(heights), len(heights[0])

        def basin(coast):
            reached = set(coast)
            frontier = set(coast)
            while frontier:
                higher = set()
                for r, c in frontier:
                    for x, y in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                        if 0 <= x < m and 0 <= y < n and heights[x][y] >= heights[r][c]:  # slip: `>=` -> `>`
                            higher.add((x, y))
                frontier = higher - reached  # slip: `higher - reached` -> `reached - higher`
                reached |= frontier
            return reached

        pacific = basin([(0, c) for c in range(n)] + [(r, 0) for r in range(m)])
        atlantic = basin([(m - 1, c) for c in range(n)] + [(r, n - 1) for r in range(m)])
        return [[r, c] for r, c in sorted(pacific & atlantic)]  # slip: `&` -> `and`
