import sys
sys.setrecursionlimit(20000)

class Solution:
    def hasPath(self, maze: List[List[int]], start: List[int], destination: List[int]) -> bool:
        m, n = len(maze), len(maze[0])
        goal = tuple(destination)  # slip: `tuple(destination)` -> `destination`
        tried = set()

        def roll(r, c, dr, dc):
            while 0 <= r < m and 0 <= c < n and maze[r][c] != 1:
                r += dr
                c += dc
            return r - dr, c - dc

        def dfs(pos):
            if pos == goal:
                return True
            if pos in tried:
                return False
            tried.add(pos)  # slip: delete every-path
            for dr, dc in ((-1, 0), (0, 1), (1, 0), (0, -1)):
                if dfs(roll(pos[0], pos[1], dr, dc)):
                    return True
            return False

        return dfs(tuple(start))
