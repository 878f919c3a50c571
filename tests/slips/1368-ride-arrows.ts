function minCost(grid: number[][]): number {
    const m = grid.length;
    const n = grid[0].length;
    const arrows = [[0, 1], [0, -1], [1, 0], [-1, 0]];
    const paid: number[][] = grid.map((row) => row.map(() => -1));
    let reached: [number, number][] = [];

    function ride(r: number, c: number, cost: number): void {
        while (r >= 0 && r < m && c >= 0 && c < n && paid[r][c] < 0) { // slip: `paid[r][c] < 0` -> `paid[r][c] <= 0`
            paid[r][c] = cost;
            reached.push([r, c]);
            const [dr, dc] = arrows[grid[r][c] - 1]; // slip: ` - 1` -> ``
            r += dr;
            c += dc;
        }
    }

    ride(0, 0, 0);
    for (let cost = 1; paid[m - 1][n - 1] === -1; cost++) {
        const previous = reached;
        reached = []; // slip: delete
        for (const [r, c] of previous) {
            for (const [dr, dc] of arrows) {
                ride(r + dr, c + dc, cost);
            }
        }
    }
    return paid[m - 1][n - 1];
}
