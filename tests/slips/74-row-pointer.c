static bool inRow(const int* row, int size, int target) {
    int lo = 0, hi = size;
    while (lo < hi) {
        int mid = (lo + hi) / 2;
        if (row[mid] == target) return true;
        if (row[mid] < target) lo = mid + 1;
        else hi = mid; // slip: `mid` -> `mid - 1`
    }
    return false;
}

bool searchMatrix(int** matrix, int matrixSize, int* matrixColSize, int target) {
    int n = matrixColSize[0];
    int top = 0, bottom = matrixSize - 1; // slip: `matrixSize - 1` -> `matrixSize`
    while (top <= bottom) {
        int mid = top + (bottom - top) / 2;
        int* row = matrix[mid];
        if (target < row[0]) {
            bottom = mid - 1;
        } else if (target > row[n - 1]) { // slip: `>` -> `>=`
            top = mid + 1;
        } else {
            return inRow(row, n, target);
        }
    }
    return false;
}
