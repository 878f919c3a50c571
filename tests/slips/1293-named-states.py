from collections import deque, namedtuple

State = namedtuple("State", "row col removed")

class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        rows, cols = len(grid), len(grid[0])
        if k >= rows + cols - 3:
            return rows + cols - 2  # slip: `- 2` -> `- 1`

        def moves(s):
            for r, c in ((s.row + 1, s.col), (s.row, s.col + 1), (s.row - 1, s.col), (s.row, s.col - 1)):
                if 0 <= r < rows and 0 <= c < cols:
                    yield State(r, c, s.removed + grid[r][c])  # slip: `s.removed + grid[r][c]` -> `grid[r][c]`

        start = State(0, 0, 0)
        steps = {start: 0}
        line = deque([start])
        while line:
            state = line.popleft()
            if state[:2] == (rows - 1, cols - 1):
                return steps[state]
            for following in moves(state):
                if following.removed <= k and following not in steps:  # slip: `<= k` -> `< k`
                    steps[following] = steps[state] + 1
                    line.append(following)
        return -1
