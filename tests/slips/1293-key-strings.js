const shortestPath = (grid, k) => {
    const m = grid.length, n = grid[0].length
    if (k >= m + n - 3) return m + n - 2 // slip: `return m + n - 2` -> `return m + n - 1` counts-cells

    const seen = new Set([`0,0,${k}`])
    const queue = [{ r: 0, c: 0, left: k, steps: 0 }]
    const dirs = [[1, 0], [0, 1], [-1, 0], [0, -1]]

    for (let head = 0; head < queue.length; head++) {
        const { r, c, left, steps } = queue[head]
        if (r === m - 1 && c === n - 1) return steps

        for (const [dr, dc] of dirs) {
            const nr = r + dr, nc = c + dc
            if (nr < 0 || nr >= m || nc < 0 || nc >= n) continue
            const rest = left - grid[nr][nc]
            if (rest < 0) continue // slip: `<` -> `<=` budget-off-by-one
            const key = [nr, nc, rest].join(',') // slip: `, rest]` -> `]` cell-only-state
            if (seen.has(key)) continue
            seen.add(key)
            queue.push({ r: nr, c: nc, left: rest, steps: steps + 1 })
        }
    }
    return -1
}
