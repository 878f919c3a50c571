function contains(sorted, target) {
    let left = 0;
    let right = sorted.length - 1;
    while (left <= right) { // slip: `<=` -> `<`
        const mid = Math.floor((left + right) / 2);
        if (sorted[mid] === target) return true;
        if (sorted[mid] < target) {
            left = mid + 1;
        } else {
            right = mid - 1;
        }
    }
    return false;
}

var searchMatrix = function (matrix, target) {
    for (const row of matrix) {
        if (row[0] > target) break;
        if (row[row.length - 1] < target) continue; // slip: `continue` -> `break`
        if (contains(row, target)) return true; // slip: `row, target` -> `target, row`
    }
    return false;
};
