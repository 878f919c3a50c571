function wallsAndGates(rooms: number[][]): void {
    const INF = 2 ** 31 - 1; // slip: `2 ** 31 - 1` -> `Infinity`
    const rows = rooms.length;
    const cols = rooms[0].length;
    const line: [number, number][] = [];
    for (let i = 0; i < rows; i++) {
        for (let j = 0; j < cols; j++) {
            if (rooms[i][j] === 0) line.push([i, j]);
        }
    }
    const di = [-1, 0, 1, 0];
    const dj = [0, 1, 0, -1];
    let read = 0;
    while (read < line.length) {
        const [i, j] = line[read++]; // slip: `read++` -> `++read`
        for (let k = 0; k < 4; k++) {
            const a = i + di[k];
            const b = j + dj[k]; // slip: `dj` -> `di`
            if (a >= 0 && a < rows && b >= 0 && b < cols && rooms[a][b] === INF) {
                rooms[a][b] = rooms[i][j] + 1;
                line.push([a, b]);
            }
        }
    }
}
