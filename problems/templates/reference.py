# A reference is written just as a candidate's solution is, and returns an integer.


class Solution:
    def countLakes(self, grid: list[list[str]], size: int) -> int:
        water = {
            (row, col)
            for row, line in enumerate(grid)
            for col, cell in enumerate(line)
            if cell == "~"
        }
        count = 0
        while water:
            lake = [water.pop()]
            for row, col in lake:
                around = {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}
                lake += around & water
                water -= around
            count += len(lake) >= size
        return count
