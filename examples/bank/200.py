"""A flood from each piece of land that no earlier flood has reached."""


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        dry = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == "1"}
        islands = 0
        while dry:
            islands += 1
            # A stack, since one island may be too large to recurse through.
            frontier = [dry.pop()]
            while frontier:
                r, c = frontier.pop()
                for cell in (r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c):
                    if cell in dry:
                        dry.remove(cell)
                        frontier.append(cell)
        return islands
