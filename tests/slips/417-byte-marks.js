/**
 * @param {number[][]} heights
 * @return {number[][]}
 */
var pacificAtlantic = function (heights) {
    const PACIFIC = 1;
    const ATLANTIC = 2;
    const m = heights.length;
    const n = heights[0].length;
    const marks = new Uint8Array(m * n);

    function rise(r, c, ocean) {
        if (marks[r * n + c] & ocean) return;
        marks[r * n + c] |= ocean; // slip: `|=` -> `=`
        const h = heights[r][c];
        if (r > 0 && heights[r - 1][c] >= h) rise(r - 1, c, ocean);
        if (r < m - 1 && heights[r + 1][c] >= h) rise(r + 1, c, ocean);
        if (c > 0 && heights[r][c - 1] >= h) rise(r, c - 1, ocean); // slip: `>= h` -> `> h`
        if (c < n - 1 && heights[r][c + 1] >= h) rise(r, c + 1, ocean); // slip: `, ocean` -> ``
    }

    for (let r = 0; r < m; r++) {
        rise(r, 0, PACIFIC);
        rise(r, n - 1, ATLANTIC);
    }
    for (let c = 0; c < n; c++) {
        rise(0, c, PACIFIC);
        rise(m - 1, c, ATLANTIC);
    }

    const cells = [];
    marks.forEach((mark, k) => {
        if (mark === PACIFIC + ATLANTIC) cells.push([Math.floor(k / n), k % n]);
    });
    return cells;
};
