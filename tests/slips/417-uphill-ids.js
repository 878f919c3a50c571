var pacificAtlantic = function (heights) {
  const H = heights.length, W = heights[0].length;

  const uphill = (shoreRow, shoreCol) => {
    const wet = new Set();
    for (let c = 0; c < W; c++) wet.add(shoreRow * W + c);
    for (let r = 0; r < H; r++) wet.add(r * W + shoreCol);
    for (const id of wet) {
      const r = Math.floor(id / W), c = id % W; // slip: `Math.floor(id / W)` -> `id / W`
      for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
        if (y < 0 || x < 0 || y >= H || x >= W) continue;
        if (heights[y][x] >= heights[r][c]) wet.add(y * W + x); // slip: `>=` -> `>`
      }
    }
    return wet;
  };

  const pacific = uphill(0, 0);
  const atlantic = uphill(H - 1, W - 1); // slip: `W - 1` -> `H - 1`
  return [...pacific].filter((id) => atlantic.has(id)).map((id) => [Math.floor(id / W), id % W]);
};
