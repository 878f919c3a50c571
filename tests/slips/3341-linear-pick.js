var minTimeToReach = function (moveTime) {
  const n = moveTime.length, m = moveTime[0].length;
  const soonest = moveTime.map((row) => row.map(() => Infinity));
  soonest[0][0] = 0; // slip: `= 0` -> `= moveTime[0][0]`
  const open = [[0, 0]];
  const timeOf = ([r, c]) => soonest[r][c];
  while (open.length > 0) {
    let pick = 0;
    for (let i = 1; i < open.length; i++) {
      if (timeOf(open[i]) < timeOf(open[pick])) pick = i;
    }
    const [r, c] = open.splice(pick, 1)[0]; // slip: `pick, 1` -> `pick`
    for (const [y, x] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]]) {
      if (y < 0 || x < 0 || y >= n || x >= m) continue;
      const entered = Math.max(soonest[r][c], moveTime[y][x]) + 1; // slip: `, moveTime[y][x]) + 1` -> ` + 1, moveTime[y][x])`
      if (entered < soonest[y][x]) {
        soonest[y][x] = entered;
        open.push([y, x]);
      }
    }
  }
  return soonest[n - 1][m - 1];
};
