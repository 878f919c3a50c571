class Solution:
    def maxAreaOfIsland(self, grid: List[List[int]]) -> int:
        leader, weight = {}, {}

        def root(cell):
            while leader[cell] != cell:
                leader[cell] = leader[leader[cell]]
                cell = leader[cell]
            return cell

        for i, row in enumerate(grid):
            for j, land in enumerate(row):
                if not land:
                    continue
                leader[i, j] = (i, j)
                weight[i, j] = 1
                for other in ((i - 1, j), (i, j - 1)):
                    if other in leader:
                        a, b = root(other), root((i, j))  # slip: `root(other)` -> `other`
                        if a != b:
                            leader[b] = a
                            weight[a] += weight[b]  # slip: `weight[b]` -> `1`
        return max(weight.values(), default=0)  # slip: `, default=0` -> ``
