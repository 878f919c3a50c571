public class Solution {
    private int[][] cells;
    private int goal;

    public bool SearchMatrix(int[][] matrix, int target) {
        cells = matrix;
        goal = target;
        return Within(0, 0, matrix.Length - 1, matrix[0].Length - 1);
    }

    private bool Within(int r1, int c1, int r2, int c2) {
        if (r1 > r2 || c1 > c2) return false; // slip: `||` -> `&&`
        if (goal < cells[r1][c1] || goal > cells[r2][c2]) return false; // slip: `goal >` -> `goal >=`
        int rm = (r1 + r2) / 2, cm = (c1 + c2) / 2;
        if (cells[rm][cm] == goal) return true;
        if (cells[rm][cm] < goal)
            return Within(rm + 1, c1, r2, c2) || Within(r1, cm + 1, rm, c2); // slip: `cm + 1, rm,` -> `cm + 1, rm - 1,`
        return Within(r1, c1, rm - 1, c2) || Within(rm, c1, r2, cm - 1);
    }
}
