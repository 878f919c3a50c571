class Solution {
    public int swimInWater(int[][] grid) {
        int n = grid.length;
        TreeMap<Integer, int[]> shore = new TreeMap<>();
        Set<Integer> known = new HashSet<>();
        shore.put(grid[0][0], new int[] {0, 0}); // slip: `grid[0][0]` -> `0`
        known.add(grid[0][0]);
        int time = 0;
        while (true) {
            Map.Entry<Integer, int[]> lowest = shore.pollFirstEntry(); // slip: `pollFirstEntry` -> `firstEntry`
            time = Math.max(time, lowest.getKey()); // slip: `Math.max(time, lowest.getKey())` -> `lowest.getKey()`
            int r = lowest.getValue()[0], c = lowest.getValue()[1];
            if (r == n - 1 && c == n - 1) {
                return time;
            }
            for (int[] p : new int[][] {{r + 1, c}, {r - 1, c}, {r, c + 1}, {r, c - 1}}) {
                if (p[0] < 0 || p[1] < 0 || p[0] >= n || p[1] >= n) continue;
                int elevation = grid[p[0]][p[1]];
                if (known.add(elevation)) {
                    shore.put(elevation, p);
                }
            }
        }
    }
}
