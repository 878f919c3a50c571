class Solution:
    def minCost(self, grid):
        print("about to spin")
        while True:
            pass
