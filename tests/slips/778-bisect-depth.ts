function swimInWater(grid: number[][]): number {
  const n = grid.length;

  const crosses = (depth: number): boolean => {
    const swum = Array.from({ length: n }, () => new Array<boolean>(n).fill(false));
    const swim = (r: number, c: number): boolean => {
      if (r < 0 || c < 0 || r === n || c === n) return false;
      if (swum[r][c] || grid[r][c] > depth) return false; // slip: `>` -> `>=`
      if (r === n - 1 && c === n - 1) return true; // slip: `&&` -> `||`
      swum[r][c] = true;
      return swim(r + 1, c) || swim(r, c + 1) || swim(r - 1, c) || swim(r, c - 1);
    };
    return swim(0, 0);
  };

  let tooLow = -1;
  let enough = n * n - 1;
  while (enough - tooLow > 1) {
    const guess = (tooLow + enough) >> 1;
    if (crosses(guess)) enough = guess; // slip: `= guess` -> `= guess - 1`
    else tooLow = guess;
  }
  return enough;
}
