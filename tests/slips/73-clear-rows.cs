public class Solution
{
    public void SetZeroes(int[][] matrix)
    {
        int width = matrix[0].Length;
        var deadColumns = new HashSet<int>();

        foreach (int[] row in matrix)
        {
            bool hasZero = false;
            for (int c = 0; c < width; c++)
            {
                if (row[c] != 0) continue; // slip: `continue` -> `break`
                deadColumns.Add(c);
                hasZero = true; // slip: delete
            }
            if (hasZero) Array.Clear(row, 0, width); // slip: `width` -> `width - 1`
        }

        foreach (int[] row in matrix)
            foreach (int c in deadColumns)
                row[c] = 0;
    }
}
