class Solution:
    def numIslands(self, grid: List[List[str]]) -> int:
        leader = {}

        def find(cell):
            while leader[cell] != cell:  # slip: `while` -> `if`
                leader[cell] = leader[leader[cell]]
                cell = leader[cell]
            return cell

        count = 0
        for r, row in enumerate(grid):
            for c, value in enumerate(row):
                if value == "0":
                    continue
                leader[(r, c)] = (r, c)
                count += 1
                for other in ((r - 1, c), (r, c - 1)):  # slip: `c - 1` -> `c + 1`
                    if other in leader:
                        a, b = find((r, c)), find(other)
                        if a != b:
                            leader[b] = a  # slip: `leader[b]` -> `leader[other]`
                            count -= 1
        return count
