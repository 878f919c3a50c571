class Solution {
    public int[][] floodFill(int[][] image, int sr, int sc, int color) {
        int old = image[sr][sc];
        if (old == color) return image; // slip: delete
        Deque<int[]> seeds = new ArrayDeque<>();
        seeds.push(new int[] {sr, sc});
        while (!seeds.isEmpty()) {
            int[] seed = seeds.pop();
            int y = seed[0], from = seed[1], to = seed[1];
            if (image[y][from] != old) continue;
            while (from > 0 && image[y][from - 1] == old) from--;
            while (to + 1 < image[y].length && image[y][to + 1] == old) to++; // slip: `image[y].length` -> `image.length`
            for (int x = from; x <= to; x++) {
                image[y][x] = color;
                if (y > 0) seeds.push(new int[] {y - 1, x}); // slip: `y > 0` -> `y > 1`
                if (y + 1 < image.length) seeds.push(new int[] {y + 1, x});
            }
        }
        return image;
    }
}
