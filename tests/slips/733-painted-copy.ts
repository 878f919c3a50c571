function floodFill(image: number[][], sr: number, sc: number, color: number): number[][] {
    const painted = image.map(row => [...row]); // slip: `image.map(row => [...row])` -> `[...image]`
    const queue: Array<[number, number]> = [[sr, sc]];
    const deltas = [-1, 0, 1, 0, -1]; // slip: `0, -1]` -> `0, 1]`
    painted[sr][sc] = color; // slip: delete
    for (const [r, c] of queue) {
        for (let d = 0; d < 4; d++) {
            const nr = r + deltas[d];
            const nc = c + deltas[d + 1];
            const inside = nr >= 0 && nr < image.length && nc >= 0 && nc < image[0].length;
            if (inside && image[nr][nc] === image[sr][sc] && painted[nr][nc] !== color) {
                painted[nr][nc] = color;
                queue.push([nr, nc]);
            }
        }
    }
    return painted;
}
