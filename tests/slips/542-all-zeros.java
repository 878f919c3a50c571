import java.util.*;

class Solution {
    public int[][] updateMatrix(int[][] mat) {
        final int m = mat.length, n = mat[0].length;
        int[][] dist = new int[m][n];
        Deque<int[]> dq = new ArrayDeque<>();
        for (int i = 0; i < m; ++i) {
            Arrays.fill(dist[i], -1); // slip: delete wrong-sentinel uninitialised
            for (int j = 0; j < n; ++j) {
                if (mat[i][j] == 0) {
                    dist[i][j] = 0;
                    dq.add(new int[]{i, j});
                }
            }
        }
        int[] step = {-1, 0, 1, 0, -1};
        while (!dq.isEmpty()) {
            int[] p = dq.poll();
            for (int k = 0; k < 4; ++k) {
                int x = p[0] + step[k], y = p[1] + step[k + 1];
                if (x >= 0 && x < m && y >= 0 && y < n && dist[x][y] == -1) {
                    dist[x][y] = dist[p[0]][p[1]] + 1;
                    dq.add(new int[]{x, y}); // slip: `add` -> `push` depth-first wrong-frontier wrong-end
                }
            }
        }
        return dist;
    }
}
