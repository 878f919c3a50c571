/**
 * @param {character[][]} matrix
 * @return {number}
 */
var maximalSquare = function (matrix) {
    const heights = new Array(matrix[0].length).fill(0); // slip: `.fill(0);` -> `;`
    let side = 0;
    for (const row of matrix) {
        row.forEach((cell, c) => {
            heights[c] = cell === '1' ? heights[c] + 1 : 0;
        });
        let run = 0;
        for (const h of heights) {
            run = h > side ? run + 1 : 0; // slip: `h > side` -> `h >= side`
            if (run > side) {
                side++;
                break;
            }
        }
    }
    return side ** 2; // slip: `**` -> `*`
};
