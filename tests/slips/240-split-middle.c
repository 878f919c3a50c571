static bool find(int **a, int top, int bottom, int left, int right, int target)
{
	if (top > bottom || left > right) // slip: `left > right` -> `left >= right`
		return false;
	if (target < a[top][left] || target > a[bottom][right]) // slip: `target > a` -> `target >= a`
		return false;

	int mid = left + (right - left) / 2;
	int row = top;
	while (row <= bottom && a[row][mid] <= target) {
		if (a[row][mid] == target)
			return true;
		row++;
	}
	return find(a, row, bottom, left, mid - 1, target) ||
	       find(a, top, row - 1, mid + 1, right, target);
}

bool searchMatrix(int **matrix, int matrixSize, int *matrixColSize, int target)
{
	return find(matrix, 0, matrixSize - 1, 0, *matrixColSize - 1, target); // slip: `*matrixColSize - 1` -> `*matrixColSize`
}
