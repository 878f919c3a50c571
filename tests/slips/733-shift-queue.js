/**
 * @param {number[][]} image
 * @param {number} sr
 * @param {number} sc
 * @param {number} color
 * @return {number[][]}
 */
var floodFill = function (image, sr, sc, color) {
    const from = image[sr][sc];
    if (from === color) return image; // slip: delete
    const queue = [];
    const paint = (row, col) => {
        if (row < 0 || row >= image.length) return; // slip: `>=` -> `>`
        if (image[row][col] !== from) return;
        image[row][col] = color;
        queue.push({ row, col });
    };
    paint(sr, sc);
    while (queue.length > 0) {
        const { row, col } = queue.shift();
        paint(row - 1, col);
        paint(row + 1, col);
        paint(row, col - 1); // slip: `row,` -> `row - 1,`
        paint(row, col + 1);
    }
    return image;
};
