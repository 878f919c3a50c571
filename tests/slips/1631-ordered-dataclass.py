import heapq
from dataclasses import dataclass


@dataclass(order=True)
class Stop:
    effort: int
    row: int
    col: int


class Solution:
    def minimumEffortPath(self, heights: List[List[int]]) -> int:
        n_rows, n_cols = len(heights), len(heights[0])
        best = {(0, 0): 0}
        pending = [Stop(0, 0, 0)]
        while pending:
            cur = heapq.heappop(pending)
            if cur.effort > best[cur.row, cur.col]:  # slip: `>` -> `>=`
                continue
            for d_row, d_col in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                row, col = cur.row + d_row, cur.col + d_col
                if row not in range(n_rows) or col not in range(n_cols):
                    continue
                climb = abs(heights[row][col] - heights[cur.row][cur.col])  # slip: `abs(` -> `(`
                effort = max(cur.effort, climb)  # slip: `max(cur.effort, climb)` -> `cur.effort + climb`
                if effort < best.get((row, col), float("inf")):
                    best[row, col] = effort
                    heapq.heappush(pending, Stop(effort, row, col))
        return best[n_rows - 1, n_cols - 1]
