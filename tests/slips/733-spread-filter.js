const floodFill = (image, sr, sc, color) => {
  const original = image[sr][sc];
  if (original === color) return image; // slip: delete
  const work = [[sr, sc]];
  image[sr][sc] = color; // slip: delete
  while (work.length) {
    const [r, c] = work.pop();
    const same = [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]
      .filter(([i, j]) => image[i]?.[j] === original); // slip: `image[i]?.[j]` -> `image[i][j]`
    for (const [i, j] of same) image[i][j] = color;
    work.push(...same);
  }
  return image;
};
