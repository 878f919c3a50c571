function flood(heights: number[][], seen: boolean[][], r: number, c: number, limit: number): void {
    seen[r][c] = true;
    for (const [x, y] of [[r, c + 1], [r, c - 1], [r + 1, c], [r - 1, c]]) {
        if (x >= 0 && y >= 0 && seen[x]?.[y] === false && Math.abs(heights[x][y] - heights[r][c]) <= limit) flood(heights, seen, x, y, limit);
    }
}

function minimumEffortPath(heights: number[][]): number {
    let [low, high] = [0, 1_000_000];
    while (low < high) {
        const middle = Math.floor((low + high) / 2), seen = heights.map((row) => row.map(() => false));
        flood(heights, seen, 0, 0, middle);
        [low, high] = seen.at(-1).at(-1) ? [low, middle] : [middle + 1, high];
    }
    return low;
}
