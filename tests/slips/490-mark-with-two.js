/**
 * @param {number[][]} maze
 * @param {number[]} start
 * @param {number[]} destination
 * @return {boolean}
 */
var hasPath = function (maze, start, destination) {
    const STOPPED = 2;
    const dirs = [[0, 1], [1, 0], [0, -1], [-1, 0]];
    const blocked = (r, c) => {
        if (r < 0 || c < 0 || r >= maze.length || c >= maze[0].length) return true;
        return maze[r][c] === 1; // slip: `=== 1` -> `!== 0`
    };

    const stack = [start];
    while (stack.length > 0) {
        const [row, col] = stack.pop();
        if (maze[row][col] === STOPPED) continue; // slip: `continue` -> `break`
        maze[row][col] = STOPPED;
        for (const [dr, dc] of dirs) {
            let k = 1;
            while (!blocked(row + k * dr, col + k * dc)) k++;
            k--; // slip: delete
            stack.push([row + k * dr, col + k * dc]);
        }
    }
    return maze[destination[0]][destination[1]] === STOPPED;
};
