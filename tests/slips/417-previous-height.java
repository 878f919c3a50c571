class Solution {
    private int[][] heights;
    private int rows, cols;

    public List<List<Integer>> pacificAtlantic(int[][] heights) {
        this.heights = heights;
        rows = heights.length;
        cols = heights[0].length;
        boolean[][] pacific = new boolean[rows][cols];
        boolean[][] atlantic = new boolean[rows][cols];

        for (int r = 0; r < rows; r++) {
            climb(r, 0, 0, pacific);
            climb(r, cols - 1, 0, atlantic);
        }
        for (int c = 0; c < cols; c++) {
            climb(0, c, 0, pacific);
            climb(rows - 1, c, 0, atlantic); // slip: `atlantic` -> `pacific`
        }

        List<List<Integer>> both = new ArrayList<>();
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++)
                if (pacific[r][c] && atlantic[r][c])
                    both.add(Arrays.asList(r, c));
        return both;
    }

    private void climb(int r, int c, int prev, boolean[][] ocean) {
        if (r < 0 || c < 0 || r >= rows || c >= cols) return;
        if (ocean[r][c] || heights[r][c] < prev) return; // slip: `< prev` -> `<= prev` strict-slope
        ocean[r][c] = true;
        int h = heights[r][c];
        climb(r + 1, c, h, ocean);
        climb(r - 1, c, h, ocean);
        climb(r, c + 1, h, ocean);
        climb(r, c - 1, h, ocean); // slip: ` h,` -> ` prev,`
    }
}
