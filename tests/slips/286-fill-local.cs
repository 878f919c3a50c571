public class Solution {
    public void WallsAndGates(int[][] rooms) {
        int height = rooms.Length, width = rooms[0].Length;
        var pending = new Queue<int>();

        void Fill(int r, int c, int distance) {
            if (rooms[r][c] != int.MaxValue) return; // slip: `!= int.MaxValue` -> `<= 0`
            rooms[r][c] = distance;
            pending.Enqueue(r * width + c);
        }

        for (int id = 0; id < height * width; id++) {
            if (rooms[id / width][id % width] == 0) pending.Enqueue(id);
        }
        while (pending.Count > 0) {
            int id = pending.Dequeue();
            int r = id / width, c = id % width; // slip: `id / width` -> `id / height`
            int next = rooms[r][c] + 1;
            if (r > 0) Fill(r - 1, c, next);
            if (c > 0) Fill(r, c - 1, next);
            if (r < height - 1) Fill(r + 1, c, next);
            if (c < width - 1) Fill(r, c + 1, next); // slip: `width - 1` -> `width`
        }
    }
}
