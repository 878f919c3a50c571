var floodFill = function (image, sr, sc, color) {
    const width = image[0].length;
    const old = image[sr][sc];
    const region = new Set([sr * width + sc]);
    for (const key of region) {
        const r = Math.floor(key / width); // slip: `Math.floor` -> `Math.round`
        const c = key % width;
        image[r][c] = color;
        for (const [y, x] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
            if (image[y]?.[x] === old) { // slip: `?.` -> ``
                region.add(y * width + x); // slip: `width` -> `image.length`
            }
        }
    }
    return image;
};
