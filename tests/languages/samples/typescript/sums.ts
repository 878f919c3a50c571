function minimumEffortPath(heights: number[][]): number {
    console.log("first height", heights[0][0]);
    const settled = heights.map((row) => row.map(() => false));
    const heap = new PriorityQueue<number[]>((a, b) => a[0] - b[0]);
    for (let [total, r, c] = [0, 0, 0]; ; [total, r, c] = heap.dequeue()) {
        if (r === heights.length - 1 && c === heights[0].length - 1) return total;
        if (settled[r][c]) continue;
        settled[r][c] = true;
        for (const [x, y] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
            if (settled[x]?.[y] === false) heap.enqueue([total + Math.abs(heights[x][y] - heights[r][c]), x, y]);
        }
    }
}
