function floodFill(image: number[][], sr: number, sc: number, color: number): number[][] {
    const original = image[sr][sc];
    if (original === color) return image; // slip: delete

    let wave: [number, number][] = [[sr, sc]];
    image[sr][sc] = color; // slip: delete
    while (wave.length > 0) {
        const following: [number, number][] = [];
        for (const [r, c] of wave) {
            const around: [number, number][] = [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]];
            for (const [y, x] of around) {
                if (y < 0 || y >= image.length) continue; // slip: `continue` -> `break`
                if (image[y][x] === original) {
                    image[y][x] = color;
                    following.push([y, x]);
                }
            }
        }
        wave = following;
    }
    return image;
}
