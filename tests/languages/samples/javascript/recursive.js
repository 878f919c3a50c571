const minimumEffortPath = (heights) => {
    const rows = heights.length, cols = heights[0].length;
    let low = 0, high = 1e6;
    while (low < high) {
        const limit = (low + high) >> 1, seen = new Uint8Array(rows * cols);
        const flood = (r, c, from) => {
            if (r < 0 || c < 0 || r === rows || c === cols || seen[r * cols + c] || Math.abs(heights[r][c] - from) > limit) return;
            seen[r * cols + c] = 1;
            [[r, c + 1], [r, c - 1], [r + 1, c], [r - 1, c]].forEach(([x, y]) => flood(x, y, heights[r][c]));
        };
        flood(0, 0, heights[0][0]);
        if (seen[rows * cols - 1]) high = limit; else low = limit + 1;
    }
    return low;
};
