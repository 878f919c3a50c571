const { MinPriorityQueue } = require("@datastructures-js/priority-queue");

function minCost(grid) {
    const byFunction = new MinPriorityQueue((entry) => entry[0]);
    [[9], [grid.length]].forEach((entry) => byFunction.push(entry));
    const plain = new MaxPriorityQueue();
    [-5, grid[0].length, 0].forEach((value) => plain.enqueue(value));
    const fifo = new Queue([2, 7]);
    return byFunction.pop()[0] + plain.dequeue() - fifo.dequeue();
}

module.exports = { minCost };
