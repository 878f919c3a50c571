var searchMatrix = function (matrix, target) {
  let low = 0, high = matrix.length - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (matrix[middle].at(-1) < target) {
      low = middle + 1;
    } else if (middle > low) {
      low = middle;
    } else {
      high = middle;
    }
  }
  return matrix[low].includes(target);
};
