const DELTAS: number[][] = [[1, 0], [-1, 0], [0, 1], [0, -1]];

function longestIncreasingPath(matrix: number[][]): number {
  const m = matrix.length;
  const n = matrix[0].length;
  const inside = (r: number, c: number): boolean => r >= 0 && r < m && c >= 0 && c < n;

  const indegree: number[][] = Array.from({ length: m }, () => new Array(n).fill(0)); // slip: `Array.from({ length: m }, () => new Array(n).fill(0))` -> `new Array(m).fill(new Array(n).fill(0))` shared-rows
  let current: number[][] = [];
  for (let r = 0; r < m; r++) {
    for (let c = 0; c < n; c++) {
      for (const [dr, dc] of DELTAS) {
        if (inside(r + dr, c + dc) && matrix[r + dr][c + dc] < matrix[r][c]) { // slip: `<` -> `<=` allows-equal
          indegree[r][c]++;
        }
      }
      if (indegree[r][c] === 0) current.push([r, c]);
    }
  }

  let length = 0;
  while (current.length) {
    const next: number[][] = [];
    for (const [r, c] of current) {
      for (const [dr, dc] of DELTAS) {
        const nr = r + dr;
        const nc = c + dc;
        if (!inside(nr, nc) || matrix[nr][nc] <= matrix[r][c]) continue;
        if (--indegree[nr][nc] === 0) next.push([nr, nc]); // slip: `--indegree[nr][nc]` -> `indegree[nr][nc]--`
      }
    }
    current = next;
    length++;
  }
  return length;
}
