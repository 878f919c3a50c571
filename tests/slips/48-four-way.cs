public class Solution
{
    public void Rotate(int[][] matrix)
    {
        var n = matrix.Length;
        for (var ring = 0; ring < n / 2; ring++)
        {
            var last = n - 1 - ring;
            for (var i = ring; i < last; i++) // slip: `i < last` -> `i <= last` ring-bounds repeats-corners
            {
                var mirror = last - (i - ring); // slip: `(i - ring)` -> `i` ring-bounds
                var top = matrix[ring][i];
                matrix[ring][i] = matrix[mirror][ring];
                matrix[mirror][ring] = matrix[last][mirror];
                matrix[last][mirror] = matrix[i][last];
                matrix[i][last] = top;
            }
        }
    }
}
