from collections import defaultdict, deque


class Solution:
    def longestIncreasingPath(self, matrix: List[List[int]]) -> int:
        R, C = len(matrix), len(matrix[0])
        higher = defaultdict(list)
        waiting = defaultdict(int)
        for r in range(R):
            for c in range(C):
                for x, y in ((r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c)):
                    if 0 <= x < R and 0 <= y < C and matrix[x][y] > matrix[r][c]:  # slip: `0 <= y < C` -> `y < C`
                        higher[r, c].append((x, y))
                        waiting[x, y] += 1  # slip: `+=` -> `=`

        ready = deque((r, c, 1) for r in range(R) for c in range(C) if waiting[r, c] == 0)
        longest = 0
        while ready:
            r, c, length = ready.popleft()
            longest = max(longest, length)
            for x, y in higher[r, c]:
                waiting[x, y] -= 1
                if waiting[x, y] == 0:
                    ready.append((x, y, length + 1))  # slip: `append` -> `appendleft`
        return longest
