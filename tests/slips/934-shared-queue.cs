public class Solution {
    private int[][] map;
    private int size;
    private Queue<int> wave;

    public int ShortestBridge(int[][] grid) {
        map = grid;
        size = grid.Length;
        wave = new Queue<int>();
        for (int id = 0; wave.Count == 0; id++) {
            Claim(id / size, id % size);
        }

        int[][] moves = { new[] { 1, 0 }, new[] { -1, 0 }, new[] { 0, 1 }, new[] { 0, -1 } };
        int flips = 0;
        while (wave.Count > 0) {
            int batch = wave.Count;
            for (int i = 0; i < batch; i++) { // slip: `batch` -> `wave.Count`
                int id = wave.Dequeue();
                foreach (var move in moves) {
                    int r = id / size + move[0];
                    int c = id % size + move[1]; // slip: `move[1]` -> `move[0]`
                    if (!Inside(r, c) || map[r][c] == 2) continue;
                    if (map[r][c] == 1) return flips;
                    map[r][c] = 2;
                    wave.Enqueue(r * size + c);
                }
            }
            flips++;
        }
        return -1;
    }

    private bool Inside(int r, int c) => r >= 0 && c >= 0 && r < size && c < size;

    private void Claim(int r, int c) {
        if (!Inside(r, c) || map[r][c] != 1) return; // slip: `!= 1` -> `== 0`
        map[r][c] = 2;
        wave.Enqueue(r * size + c);
        Claim(r + 1, c);
        Claim(r - 1, c);
        Claim(r, c + 1);
        Claim(r, c - 1);
    }
}
