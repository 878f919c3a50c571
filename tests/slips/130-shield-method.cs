public class Solution
{
    public void Solve(char[][] board)
    {
        int m = board.Length, n = board[0].Length;
        for (int i = 0; i < m; i++)
        {
            Shield(board, i, 0);
            Shield(board, i, n - 1); // slip: `n - 1` -> `n`
        }
        for (int j = 0; j < n; j++)
        {
            Shield(board, 0, j); // slip: `0, j` -> `j, 0`
            Shield(board, m - 1, j);
        }
        foreach (var row in board)
        {
            for (int j = 0; j < n; j++)
            {
                row[j] = row[j] == '*' ? 'O' : 'X';
            }
        }
    }

    private static void Shield(char[][] board, int i, int j)
    {
        if (i < 0 || j < 0 || i >= board.Length || j >= board[i].Length) return;
        if (board[i][j] != 'O') return; // slip: `!= 'O'` -> `== 'X'`
        board[i][j] = '*';
        Shield(board, i - 1, j);
        Shield(board, i + 1, j);
        Shield(board, i, j - 1);
        Shield(board, i, j + 1);
    }
}
