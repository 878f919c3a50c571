/**
 * @param {number[][]} heightMap
 * @return {number}
 */
var trapRainWater = function (heightMap) {
    const m = heightMap.length, n = heightMap[0].length;
    const tallest = Math.max(...heightMap.map((row) => Math.max(...row)));
    // Heights are small, so a list per level stands in for a heap.
    const buckets = Array.from({ length: tallest + 1 }, () => []);
    const seen = Array.from({ length: m }, () => Array(n).fill(false));

    for (let r = 0; r < m; r++) {
        for (let c = 0; c < n; c++) {
            if (r === 0 || c === 0 || r === m - 1 || c === n - 1) { // slip: `c === n - 1` -> `c === n` missed-edge edge-off-by-one skips-edge
                seen[r][c] = true;
                buckets[heightMap[r][c]].push([r, c]);
            }
        }
    }

    let water = 0;
    for (let level = 0; level <= tallest; level++) {
        while (buckets[level].length) {
            const [r, c] = buckets[level].pop();
            for (const [x, y] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
                if (x < 0 || y < 0 || x >= m || y >= n || seen[x][y]) continue;
                seen[x][y] = true;
                water += Math.max(0, level - heightMap[x][y]); // slip: `Math.max(0, level - heightMap[x][y])` -> `level - heightMap[x][y]` signed-difference
                buckets[Math.max(level, heightMap[x][y])].push([x, y]);
            }
        }
    }
    return water;
};
