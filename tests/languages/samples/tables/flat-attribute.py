class Solution:
    def minCost(self, grid):
        self.dist = [0] + [10**9] * (len(grid) * len(grid[0]) - 1)
        self.sweep(sum(grid, []), len(grid[0]))
        answer = self.dist[-1]
        return answer

    def sweep(self, arrows, cols):
        parent = [0] * len(arrows)
        for at in range(1, len(arrows)):
            parent[at] = 1
            if at % cols:
                self.dist[at] = self.dist[at - 1] + (arrows[at - 1] != 1)
            if at >= cols:
                self.dist[at] = min(self.dist[at], self.dist[at - cols] + (arrows[at - cols] != 3))
