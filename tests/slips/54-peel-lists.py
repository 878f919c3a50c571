class Solution:
    def spiralOrder(self, matrix: List[List[int]]) -> List[int]:
        rest = [row[:] for row in matrix]
        order = []
        while rest:
            order.extend(rest.pop(0))
            if rest and rest[0]:  # slip: `rest and rest[0]` -> `rest`
                for row in rest:
                    order.append(row.pop())
            if rest:
                order.extend(rest.pop()[::-1])  # slip: `[::-1]` -> ``
            if rest and rest[0]:
                for row in reversed(rest):  # slip: `reversed(rest)` -> `rest`
                    order.append(row.pop(0))
        return order
