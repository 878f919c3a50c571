function floodFill(image: number[][], sr: number, sc: number, color: number): number[][] {
    const original = image[sr][sc];
    if (original === color) return image; // slip: delete same-colour

    const height = image.length;
    const width = image[0].length;
    const stack: [number, number][] = [[sr, sc]];

    while (stack.length > 0) {
        const [y, x] = stack.pop()!; // slip: `[y, x]` -> `[x, y]` rows-and-columns
        if (image[y][x] !== original) continue;
        image[y][x] = color;

        if (y > 0) stack.push([y - 1, x]);
        if (y < height - 1) stack.push([y + 1, x]); // slip: `height - 1` -> `height`
        if (x > 0) stack.push([y, x - 1]);
        if (x < width - 1) stack.push([y, x + 1]);
    }

    return image;
}
