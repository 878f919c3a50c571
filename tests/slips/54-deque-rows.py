from collections import deque

class Solution:
    def spiralOrder(self, matrix: List[List[int]]) -> List[int]:
        rows = deque(deque(row) for row in matrix)
        order = []
        while rows and rows[0]:
            order.extend(rows.popleft())
            for row in rows:
                order.append(row.pop())
            if not rows or not rows[0]:  # slip: `not rows or not rows[0]` -> `not rows`
                break
            order.extend(reversed(rows.pop()))  # slip: `reversed(rows.pop())` -> `rows.pop()`
            for row in reversed(rows):
                order.append(row.popleft())  # slip: `popleft` -> `pop`
        return order
