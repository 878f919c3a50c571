var minCost = function(grid) {
    const rows = grid.length, cols = grid[0].length
    process.stdout.write(`size ${rows} ${cols}`)
    const frontier = new Deque([[0, 0, 0]])
    while (!frontier.isEmpty()) {
        const [cost, r, c] = frontier.popFront()
        if (!grid[r]?.[c]) continue
        if (r === rows - 1 && c === cols - 1) return cost
        for (const [code, x, y] of [[1, r, c + 1], [2, r, c - 1], [3, r + 1, c], [4, r - 1, c]]) {
            if (code === grid[r][c]) frontier.pushFront([cost, x, y])
            else frontier.pushBack([cost + 1, x, y])
        }
        grid[r][c] = 0
    }
}
