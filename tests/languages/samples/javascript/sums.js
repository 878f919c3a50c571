var minimumEffortPath = function(heights) {
    console.log("first height", heights[0][0]);
    const settled = new Set(), heap = new MinPriorityQueue();
    heap.enqueue([0, 0], 0);
    for (;;) {
        const { element: [r, c], priority: total } = heap.dequeue();
        if (r === heights.length - 1 && c === heights[0].length - 1) return total;
        if (settled.has(`${r} ${c}`)) continue;
        settled.add(`${r} ${c}`);
        for (const [x, y] of [[r, c + 1], [r, c - 1], [r + 1, c], [r - 1, c]]) {
            if (heights[x]?.[y]) heap.enqueue([x, y], total + Math.abs(heights[x][y] - heights[r][c]));
        }
    }
};
