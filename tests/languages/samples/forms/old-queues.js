var minCost = function (grid) {
    const byFunction = new MinPriorityQueue({ priority: (entry) => entry[0] });
    [[9], [grid.length]].forEach((entry) => byFunction.enqueue(entry));
    const byNumber = new MaxPriorityQueue();
    byNumber.enqueue("small", -5).enqueue("wide", grid[0].length);
    const byComparing = new PriorityQueue({ compare: (a, b) => a - b });
    [5, 2, 3].forEach((value) => byComparing.enqueue(value));
    return byFunction.dequeue().element[0] + byNumber.front().priority - byComparing.dequeue();
};
