function shortestPath(grid: number[][], k: number): number {
    const m = grid.length, n = grid[0].length;
    const best = grid.map((row) => row.map(() => -1));
    const queue = [[0, 0, k, 0]];
    for (const [row, col, left, steps] of queue) {
        if (row === m - 1 && col === n - 1) return steps;
        for (const [r, c] of [[row + 1, col], [row - 1, col], [row, col + 1], [row, col - 1]]) {
            if (r < 0 || c < 0 || r >= m || c >= n || left - grid[r][c] <= best[r][c]) continue;
            best[r][c] = left - grid[r][c];
            queue.push([r, c, best[r][c], steps + 1]);
        }
    }
    return -1;
};
