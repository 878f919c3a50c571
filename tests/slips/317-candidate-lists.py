class Solution:
    def shortestDistance(self, grid: List[List[int]]) -> int:
        h, w = len(grid), len(grid[0])
        buildings = [(i, j) for i in range(h) for j in range(w) if grid[i][j] == 1]  # slip: `== 1` -> `!= 0`
        walks = defaultdict(list)  # empty lot -> its distance from each building

        for building in buildings:
            seen = {building}
            layer = [building]
            steps = 0
            while layer:
                steps += 1
                next_layer = []
                for i, j in layer:
                    for x, y in [(i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)]:
                        if 0 <= x < h and 0 <= y < w and grid[x][y] == 0 and (x, y) not in seen:
                            seen.add((x, y))
                            walks[x, y].append(steps)  # slip: `walks[x, y]` -> `walks[i, j]`
                            next_layer.append((x, y))
                layer = next_layer

        totals = [sum(d) for d in walks.values() if len(d) == len(buildings)]  # slip: `==` -> `<=` partial-reach
        return min(totals) if totals else -1
