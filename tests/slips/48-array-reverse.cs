public class Solution
{
    public void Rotate(int[][] matrix)
    {
        Transpose(matrix);
        foreach (int[] row in matrix)
        {
            Array.Reverse(row); // slip: `Array.Reverse(row)` -> `row.Reverse()`
        }
    }

    private static void Transpose(int[][] a)
    {
        for (int i = 1; i < a.Length; i++)
        {
            for (int j = 0; j < i; j++) // slip: `j < i` -> `j < a.Length`
            {
                int temp = a[i][j];
                a[i][j] = a[j][i];
                a[j][i] = temp; // slip: delete
            }
        }
    }
}
