public class Solution
{
    private const int Dead = 0, Alive = 1, Dying = 2, Born = 3;

    public void GameOfLife(int[][] board)
    {
        int[] dx = { -1, -1, -1, 0, 0, 1, 1, 1 };
        int[] dy = { -1, 0, 1, -1, 1, -1, 0, 1 }; // slip: `1, -1, 1, -1` -> `1, -1, 0, -1`
        int m = board.Length, n = board[0].Length;
        for (int i = 0; i < m; i++)
        {
            for (int j = 0; j < n; j++)
            {
                int neighbours = 0;
                for (int k = 0; k < 8; k++)
                {
                    int x = i + dx[k], y = j + dy[k];
                    if (x < 0 || x >= m || y < 0 || y >= n) continue;
                    if (board[x][y] == Alive || board[x][y] == Dying) neighbours++; // slip: `Dying` -> `Born`
                }
                if (board[i][j] == Alive && (neighbours < 2 || neighbours > 3)) // slip: `(neighbours < 2 || neighbours > 3)` -> `neighbours < 2 || neighbours > 3`
                    board[i][j] = Dying;
                else if (board[i][j] == Dead && neighbours == 3)
                    board[i][j] = Born;
            }
        }
        for (int i = 0; i < m; i++)
            for (int j = 0; j < n; j++)
                board[i][j] %= 2;
    }
}
