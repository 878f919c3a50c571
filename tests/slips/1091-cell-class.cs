public class Solution {
    class Cell {
        public int Row, Col, Length;

        public Cell(int row, int col, int length) {
            Row = row;
            Col = col;
            Length = length;
        }
    }

    public int ShortestPathBinaryMatrix(int[][] grid) {
        int n = grid.Length;
        if (grid[0][0] == 1 || grid[n - 1][n - 1] == 1) return -1; // slip: `||` -> `&&` blocked-start

        var visited = new bool[n, n];
        var queue = new Queue<Cell>();
        queue.Enqueue(new Cell(0, 0, 1));
        visited[0, 0] = true;
        while (queue.Count > 0) {
            Cell cur = queue.Dequeue();
            if (cur.Row == n - 1 && cur.Col == n - 1) return cur.Length;
            for (int dr = -1; dr <= 1; dr++) {
                for (int dc = -1; dc <= 1; dc++) { // slip: `dc = -1` -> `dc = 0` missing-direction
                    int r = cur.Row + dr, c = cur.Col + dc;
                    if (r < 0 || r >= n || c < 0 || c >= n) continue;
                    if (visited[r, c] || grid[r][c] != 0) continue;
                    visited[r, c] = true;
                    queue.Enqueue(new Cell(r, c, cur.Length + 1)); // slip: `cur.Length + 1` -> `cur.Length++`
                }
            }
        }
        return -1;
    }
}
