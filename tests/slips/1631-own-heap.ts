type Entry = [effort: number, row: number, col: number];

class EntryHeap {
    private items: Entry[] = [];

    push(entry: Entry): void {
        const a = this.items;
        let i = a.push(entry) - 1;
        while (i > 0) {
            const up = (i - 1) >> 1;
            if (a[up][0] <= a[i][0]) break;
            [a[up], a[i]] = [a[i], a[up]];
            i = up; // slip: delete
        }
    }

    pop(): Entry {
        const a = this.items;
        const top = a[0];
        const tail = a.pop()!;
        if (a.length === 0) return top;
        a[0] = tail;
        let i = 0;
        while (2 * i + 1 < a.length) {
            let child = 2 * i + 1;
            if (child + 1 < a.length && a[child + 1][0] < a[child][0]) child++;
            if (a[i][0] <= a[child][0]) break;
            [a[child], a[i]] = [a[i], a[child]];
            i = child;
        }
        return top;
    }
}

function minimumEffortPath(heights: number[][]): number {
    const m = heights.length, n = heights[0].length;
    const best = heights.map(row => row.map(() => Infinity));
    const heap = new EntryHeap();
    best[0][0] = 0;
    heap.push([0, 0, 0]);
    while (true) {
        const [effort, r, c] = heap.pop();
        if (r === m - 1 && c === n - 1) return effort;
        if (effort > best[r][c]) continue;
        for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
            if (y < 0 || y >= m || x < 0 || x >= n) continue;
            const climb = Math.abs(heights[y][x] - heights[r][c]); // slip: `Math.abs(heights[y][x] - heights[r][c])` -> `heights[y][x] - heights[r][c]`
            const worst = Math.max(effort, climb); // slip: `Math.max(effort, climb)` -> `effort + climb`
            if (worst < best[y][x]) {
                best[y][x] = worst;
                heap.push([worst, y, x]);
            }
        }
    }
}
