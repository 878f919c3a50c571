class Solution:
    def minimumEffortPath(self, heights: List[List[int]]) -> int:
        rows, cols = len(heights), len(heights[0])
        links = []
        for r in range(rows):
            for c in range(cols):
                me = r * cols + c
                if r:
                    links.append((abs(heights[r][c] - heights[r - 1][c]), me, me - cols))  # slip: `me - cols` -> `me - rows`
                if c:
                    links.append((abs(heights[r][c] - heights[r][c - 1]), me, me - 1))
        links.sort()
        group = list(range(rows * cols))

        def head(v):
            while group[v] != v:
                group[v] = group[group[v]]
                v = group[v]
            return v

        for climb, u, v in links:
            group[head(u)] = head(v)  # slip: `head(u)` -> `u`
            if head(0) == head(rows * cols - 1):
                return climb
        return 0  # slip: `0` -> `-1`
