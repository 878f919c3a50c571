function largestIsland(grid: number[][]): number {
    const n = grid.length;
    const up = Int32Array.from({ length: n * n }, (_, i) => i);
    const weight = new Int32Array(n * n).fill(1);

    const top = (x: number): number => (up[x] === x ? x : (up[x] = top(up[x])));
    const merge = (p: number, q: number): void => {
        let a = top(p);
        let b = top(q);
        if (a === b) return; // slip: delete
        if (weight[a] < weight[b]) [a, b] = [b, a];
        up[b] = a;
        weight[a] += weight[b]; // slip: `weight[b]` -> `1`
    };

    for (let r = 0; r < n; r++) {
        for (let c = 0; c < n; c++) {
            if (!grid[r][c]) continue;
            if (r + 1 < n && grid[r + 1][c]) merge(r * n + c, (r + 1) * n + c);
            if (c + 1 < n && grid[r][c + 1]) merge(r * n + c, r * n + c + 1);
        }
    }

    let best = 0;
    for (let r = 0; r < n; r++) {
        for (let c = 0; c < n; c++) {
            if (grid[r][c]) continue;
            const roots = new Set<number>();
            for (const [y, x] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
                if (grid[y]?.[x] === 1) roots.add(top(y * n + x)); // slip: `top(y * n + x)` -> `up[y * n + x]`
            }
            let joined = 1;
            roots.forEach((root) => (joined += weight[root]));
            best = Math.max(best, joined);
        }
    }
    return best || n * n;
}
