public class Solution {
    public int NumIslands(char[][] grid) {
        var islands = 0;
        for (var row = 0; row < grid.Length; row++) {
            for (var col = 0; col < grid[row].Length; col++) { // slip: `grid[row].Length` -> `grid.Length`
                if (grid[row][col] != '1') continue;
                islands++;
                ClearRun(grid, row, col);
            }
        }
        return islands;
    }

    private static void ClearRun(char[][] grid, int row, int col) {
        if (row < 0 || row >= grid.Length || grid[row][col] != '1') return;
        var line = grid[row];
        int left = col, right = col;
        while (left > 0 && line[left - 1] == '1') left--; // slip: `left > 0` -> `left >= 0`
        while (right + 1 < line.Length && line[right + 1] == '1') right++;
        for (var i = left; i <= right; i++) line[i] = '0';
        for (var i = left; i <= right; i++) {
            ClearRun(grid, row - 1, i); // slip: delete
            ClearRun(grid, row + 1, i);
        }
    }
}
