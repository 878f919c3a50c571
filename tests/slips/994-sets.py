class Solution:
    def orangesRotting(self, grid: List[List[int]]) -> int:
        fresh, rotten = set(), set()  # slip: `fresh, rotten = set(), set()` -> `fresh = rotten = set()` shared-set
        for i, row in enumerate(grid):
            for j, orange in enumerate(row):
                if orange == 1:
                    fresh.add((i, j))
                elif orange == 2:
                    rotten.add((i, j))

        minutes = 0
        while fresh and rotten:  # slip: `fresh and rotten` -> `rotten` extra-minute
            touched = set()
            for i, j in rotten:
                touched |= {(i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)}
            rotten = touched & fresh
            fresh -= rotten
            minutes += 1
        return -1 if fresh else minutes
