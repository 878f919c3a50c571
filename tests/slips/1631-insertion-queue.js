const minimumEffortPath = (heights) => {
  const m = heights.length;
  const n = heights[0].length;
  const best = Array.from({ length: m }, () => Array(n).fill(Infinity));
  const open = [[0, 0, 0]];
  best[0][0] = 0;

  const insert = (item) => {
    let lo = 0;
    let hi = open.length;
    while (lo < hi) {
      const mid = (lo + hi) >> 1;
      if (open[mid][0] >= item[0]) lo = mid + 1; // slip: `mid + 1` -> `mid`
      else hi = mid;
    }
    open.splice(lo, 0, item);
  };

  while (open.length > 0) {
    const [effort, r, c] = open.pop(); // slip: `pop` -> `shift`
    if (r === m - 1 && c === n - 1) return effort;
    if (effort > best[r][c]) continue;
    [[0, 1], [1, 0], [0, -1], [-1, 0]].forEach(([dr, dc]) => {
      const i = r + dr;
      const j = c + dc;
      if (i < 0 || j < 0 || i >= m || j >= n) return;
      const next = Math.max(effort, Math.abs(heights[i][j] - heights[r][c])); // slip: `Math.max(effort, ` -> `(effort + `
      if (next < best[i][j]) {
        best[i][j] = next;
        insert([next, i, j]);
      }
    });
  }
  return 0;
};
