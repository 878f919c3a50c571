type Pixel = { row: number; col: number };

function floodFill(image: number[][], sr: number, sc: number, color: number): number[][] {
    const source = image[sr][sc];
    if (source === color) return image; // slip: delete

    const queue: Pixel[] = [{ row: sr, col: sc }];
    image[sr][sc] = color;
    for (let head = 0; head < queue.length; head++) {
        const { row, col } = queue[head]; // slip: `head` -> `0`
        const around: Pixel[] = [
            { row: row - 1, col },
            { row: row + 1, col },
            { row, col: col - 1 },
            { row, col: col + 1 },
        ];
        for (const p of around) {
            if (p.row < 0 || p.row >= image.length) continue; // slip: `||` -> `&&`
            if (image[p.row][p.col] === source) {
                image[p.row][p.col] = color;
                queue.push(p);
            }
        }
    }
    return image;
}
