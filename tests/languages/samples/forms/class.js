class Solution {
    offset = 2

    minCost(grid) {
        return this.sides(grid) - this.offset
    }

    sides(grid) { return grid.length + grid[0].length }
}
