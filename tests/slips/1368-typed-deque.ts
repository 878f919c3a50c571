function minCost(grid: number[][]): number {
    const rows = grid.length;
    const cols = grid[0].length;
    const total = rows * cols;
    const dist = new Int32Array(total).fill(total);
    const slots = new Int32Array(8 * total + 2);
    let head = 4 * total;
    let tail = head;
    dist[0] = 0;
    slots[tail++] = 0;

    const relax = (from: number, to: number, free: boolean): void => {
        const cost = dist[from] + (free ? 0 : 1);
        if (cost >= dist[to]) return;
        dist[to] = cost;
        if (free) slots[--head] = to; // slip: `--head` -> `head--`
        else slots[tail++] = to;
    };

    while (head < tail) {
        const cell = slots[head++];
        const r = Math.floor(cell / cols);
        const c = cell % cols;
        const sign = grid[r][c];
        if (c + 1 < cols) relax(cell, cell + 1, sign === 1); // slip: `c + 1 < cols` -> `c < cols`
        if (c > 0) relax(cell, cell - 1, sign === 2);
        if (r + 1 < rows) relax(cell, cell + cols, sign === 3);
        if (r > 0) relax(cell, cell - cols, sign === 4); // slip: `sign === 4` -> `sign === 3`
    }
    return dist[total - 1];
}
