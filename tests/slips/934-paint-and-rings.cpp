class Solution
{
public:
    int shortestBridge(vector<vector<int>> &grid)
    {
        n = grid.size();
        for (int i = 0; i < n * n && ring.empty(); i++) // slip: ` && ring.empty()` -> ``
        {
            if (grid[i / n][i % n] == 1)
                paint(grid, i / n, i % n);
        }

        int filled = 0;
        while (!ring.empty())
        {
            int count = ring.size();
            for (int t = 0; t < count; t++) // slip: `t < count` -> `t < ring.size()`
            {
                pair<int, int> p = ring.front();
                ring.pop();
                for (int d = 0; d < 4; d++)
                {
                    int r = p.first + dir[d], c = p.second + dir[d + 1];
                    if (!inside(r, c) || grid[r][c] == 2)
                        continue;
                    if (grid[r][c] == 1)
                        return filled; // slip: `filled` -> `filled + 1` counts-moves
                    grid[r][c] = 2;
                    ring.push({r, c});
                }
            }
            filled++;
        }
        return -1;
    }

private:
    int n = 0;
    int dir[5] = {-1, 0, 1, 0, -1};
    queue<pair<int, int>> ring;

    bool inside(int r, int c) { return r >= 0 && c >= 0 && r < n && c < n; }

    void paint(vector<vector<int>> &grid, int r, int c)
    {
        if (!inside(r, c) || grid[r][c] != 1)
            return;
        grid[r][c] = 2;
        ring.push({r, c});
        for (int d = 0; d < 4; d++)
            paint(grid, r + dir[d], c + dir[d + 1]);
    }
};
