function minimumEffortPath(heights: number[][]): number {
    const rows = heights.length, cols = heights[0].length;
    const gaps = new Set<number>([0]); // slip: `([0])` -> `()`
    for (let r = 0; r < rows; r++) {
        for (let c = 0; c < cols; c++) {
            if (r + 1 < rows) gaps.add(Math.abs(heights[r][c] - heights[r + 1][c]));
            if (c + 1 < cols) gaps.add(Math.abs(heights[r][c] - heights[r][c + 1]));
        }
    }
    const options = Array.from(gaps).sort((a, b) => a - b); // slip: `(a, b) => a - b)` -> `)`

    const passable = (limit: number): boolean => {
        const seen = new Uint8Array(rows * cols);
        const queue: number[][] = [[0, 0]];
        seen[0] = 1;
        for (const [r, c] of queue) {
            for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
                if (y < 0 || x < 0 || y >= rows || x >= cols || seen[y * cols + x]) continue;
                if (Math.abs(heights[y][x] - heights[r][c]) <= limit) { // slip: `<=` -> `<`
                    seen[y * cols + x] = 1;
                    queue.push([y, x]);
                }
            }
        }
        return seen[rows * cols - 1] === 1;
    };

    let left = 0, right = options.length - 1;
    while (left < right) {
        const middle = (left + right) >> 1;
        if (passable(options[middle])) right = middle;
        else left = middle + 1;
    }
    return options[left];
}
