type Entry = [cost: number, row: number, col: number];

export function minCost(grid: number[][]): number {
    console.log("size", grid.length, grid[0].length);
    const frontier: Deque<Entry> = new Deque<Entry>();
    for (let entry: Entry = [0, 0, 0]; ; entry = frontier.popFront()) {
        const [cost, r, c] = entry;
        if (r === grid.length - 1 && c === grid[0].length - 1) return cost;
        if (!grid[r]?.[c]) continue;
        [[r, c + 1], [r, c - 1], [r + 1, c], [r - 1, c]].forEach(([x, y], index) =>
            index + 1 === grid[r][c] ? frontier.pushFront([cost, x, y]) : frontier.pushBack([cost + 1, x, y]));
        grid[r][c] = 0;
    }
}
