const AROUND = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]]; // slip: `[1, -1]` -> `[-1, 1]`

var shortestPathBinaryMatrix = function(grid) {
    const last = grid.length - 1;
    const claim = ([r, c]) => {
        if (r < 0 || c < 0 || r > last || c > last || grid[r][c]) return false; // slip: `c > last` -> `c >= last`
        grid[r][c] = 1;
        return true;
    };

    let ring = [[0, 0]].filter(claim);
    for (let length = 1; ring.length > 0; length++) { // slip: `length = 1` -> `length = 0`
        if (ring.some(([r, c]) => r === last && c === last)) return length;
        ring = ring
            .flatMap(([r, c]) => AROUND.map(([dr, dc]) => [r + dr, c + dc]))
            .filter(claim);
    }
    return -1;
};
