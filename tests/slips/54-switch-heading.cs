public class Solution
{
    public IList<int> SpiralOrder(int[][] matrix)
    {
        var order = new List<int>();
        int top = 0, bottom = matrix.Length - 1;
        int left = 0, right = matrix[0].Length - 1;
        int heading = 0;
        while (top <= bottom && left <= right) // slip: ` && left <= right` -> ``
        {
            switch (heading)
            {
                case 0:
                    for (int c = left; c <= right; c++) order.Add(matrix[top][c]);
                    top++;
                    break;
                case 1:
                    for (int r = top; r <= bottom; r++) order.Add(matrix[r][right]);
                    right--;
                    break;
                case 2:
                    for (int c = right; c >= left; c--) order.Add(matrix[bottom][c]); // slip: `>= left` -> `>= 0`
                    bottom--;
                    break;
                default:
                    for (int r = bottom; r >= top; r--) order.Add(matrix[r][left]);
                    left++;
                    break;
            }
            heading = (heading + 1) % 4; // slip: `(heading + 1)` -> `heading + 1`
        }
        return order;
    }
}
