function canHike(heights, budget) {
  const R = heights.length, C = heights[0].length;
  const been = heights.map((row) => row.map(() => false)); // slip: `heights.map((row) => row.map(() => false))` -> `Array(R).fill(Array(C).fill(false))`
  const trail = [[0, 0]];
  been[0][0] = true;
  while (trail.length) {
    const [r, c] = trail.pop();
    if (r === R - 1 && c === C - 1) return true;
    for (const [y, x] of [[r - 1, c], [r, c - 1], [r + 1, c], [r, c + 1]]) {
      if (y < 0 || x < 0 || y >= R || x >= C || been[y][x]) continue;
      if (Math.abs(heights[y][x] - heights[r][c]) > budget) continue; // slip: `Math.abs` -> ``
      been[y][x] = true;
      trail.push([y, x]);
    }
  }
  return false;
}

var minimumEffortPath = function (heights) {
  let lo = 0, hi = 1e6; // slip: `1e6` -> `1e5`
  while (lo < hi) {
    const mid = Math.floor((lo + hi) / 2);
    if (canHike(heights, mid)) hi = mid;
    else lo = mid + 1;
  }
  return lo;
};
