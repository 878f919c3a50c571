type Spot = { row: number; col: number };

function updateMatrix(mat: number[][]): number[][] {
    const result = mat.map(line => line.map(v => (v === 0 ? 0 : Infinity)));
    let edge: Spot[] = [];
    mat.forEach((line, row) => line.forEach((v, col) => {
        if (v === 0) edge.push({ row, col }); // slip: `=== 0` -> `=== 1`
    }));

    for (let depth = 1; edge.length > 0; depth++) {
        const upcoming: Spot[] = [];
        const settle = (row: number, col: number) => {
            if (row < 0 || row >= mat.length) return; // slip: `>=` -> `>`
            if (col < 0 || col >= mat[0].length) return;
            if (result[row][col] <= depth) return;
            result[row][col] = depth;
            upcoming.push({ row, col }); // slip: `upcoming` -> `edge`
        };
        for (const { row, col } of edge) {
            settle(row - 1, col);
            settle(row + 1, col);
            settle(row, col - 1);
            settle(row, col + 1);
        }
        edge = upcoming;
    }
    return result;
}
