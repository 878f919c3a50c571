public class Solution {
    public int ShortestPathBinaryMatrix(int[][] grid) {
        int n = grid.Length, goal = n * n - 1;
        if (grid[0][0] == 1) return -1; // slip: delete
        int[] cameFrom = Enumerable.Repeat(-1, n * n).ToArray();
        cameFrom[0] = 0;
        var queue = new Queue<int>(new[] { 0 });
        while (queue.Any()) {
            int at = queue.Dequeue();
            for (int k = 0; k < 9; k++) { // slip: `k < 9` -> `k < 8`
                int r = at / n + k / 3 - 1, c = at % n + k % 3 - 1;
                if (r < 0 || c < 0 || r >= n || c >= n || grid[r][c] == 1) continue;
                if (cameFrom[r * n + c] != -1) continue; // slip: `!= -1` -> `> 0`
                cameFrom[r * n + c] = at;
                queue.Enqueue(r * n + c);
            }
        }
        if (cameFrom[goal] == -1) return -1;
        int length = 1;
        for (int at = goal; at != 0; at = cameFrom[at]) length++;
        return length;
    }
}
