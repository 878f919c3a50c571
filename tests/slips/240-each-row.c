bool inRow(int* row, int len, int target) {
    int lo = 0, hi = len - 1;
    while (lo <= hi) { // slip: `<=` -> `<`
        int mid = lo + (hi - lo) / 2;
        if (row[mid] == target)
            return true;
        if (row[mid] < target)
            lo = mid + 1;
        else
            hi = mid - 1;
    }
    return false;
}

bool searchMatrix(int** matrix, int matrixSize, int* matrixColSize, int target) {
    int n = matrixColSize[0];
    for (int i = 0; i < matrixSize; i++) {
        if (matrix[i][0] > target) break; // slip: `>` -> `>=` skips-edge
        if (matrix[i][n - 1] < target) continue;
        if (inRow(matrix[i], n, target)) return true; // slip: `if (inRow(matrix[i], n, target)) return true;` -> `return inRow(matrix[i], n, target);` one-sorted-list
    }
    return false;
}
