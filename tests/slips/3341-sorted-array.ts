interface Entry {
    time: number;
    row: number;
    col: number;
}

function minTimeToReach(moveTime: number[][]): number {
    const n = moveTime.length;
    const m = moveTime[0].length;
    const best: number[][] = moveTime.map(line => line.map(() => Infinity));
    const moves: [number, number][] = [[0, 1], [1, 0], [0, -1], [-1, 0]];
    const open: Entry[] = [{ time: 0, row: 0, col: 0 }]; // slip: `time: 0` -> `time: moveTime[0][0]` waits-at-start
    best[0][0] = 0;

    while (open.length > 0) {
        open.sort((a, b) => b.time - a.time); // slip: `b.time - a.time` -> `a.time - b.time` max-heap wrong-frontier
        const { time, row, col } = open.pop()!;
        if (row === n - 1 && col === m - 1) return time;
        for (const [dr, dc] of moves) {
            const r = row + dr;
            const c = col + dc;
            if (r < 0 || r >= n || c < 0 || c >= m) continue;
            const arrival = Math.max(time, moveTime[r][c]) + 1; // slip: `moveTime[r][c]) + 1` -> `moveTime[r][c] + 1)`
            if (arrival < best[r][c]) {
                best[r][c] = arrival;
                open.push({ time: arrival, row: r, col: c });
            }
        }
    }
    return -1;
}
