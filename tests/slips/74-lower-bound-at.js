var searchMatrix = function (matrix, target) {
    const width = matrix[0].length;
    const valueAt = (k) => matrix[Math.floor(k / width)][k % width]; // slip: `k % width` -> `k % matrix.length`

    let low = 0;
    let high = matrix.length * width - 1;
    while (low < high) {
        const middle = (low + high) >> 1;
        if (valueAt(middle) < target) {
            low = middle + 1;
        } else {
            high = middle; // slip: `middle` -> `middle - 1`
        }
    }
    return valueAt(low) === target; // slip: `valueAt(low)` -> `low`
};
