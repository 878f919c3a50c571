typedef struct {
    int row, col, length;
} Node;

static const int DR[8] = {-1, -1, -1, 0, 0, 1, 1, 1};
static const int DC[8] = {-1, 0, 1, -1, 1, -1, 0, 1};

int shortestPathBinaryMatrix(int** grid, int gridSize, int* gridColSize) {
    int n = gridSize;
    if (grid[0][0] || grid[n - 1][n - 1]) return -1; // slip: `||` -> `&&`
    Node* buffer = malloc(sizeof(Node) * n * n);
    int front = 0, back = 0, answer = -1;
    buffer[back++] = (Node){0, 0, 1}; // slip: `0, 0, 1` -> `0, 0, 0`
    grid[0][0] = 1;
    while (front < back) {
        Node cur = buffer[front++];
        if (cur.row == n - 1 && cur.col == n - 1) {
            answer = cur.length;
            break;
        }
        for (int d = 0; d < 8; d++) { // slip: `d < 8` -> `d < 4`
            int r = cur.row + DR[d], c = cur.col + DC[d];
            if (r < 0 || r >= n || c < 0 || c >= n || grid[r][c]) continue;
            grid[r][c] = 1;
            buffer[back++] = (Node){r, c, cur.length + 1};
        }
    }
    free(buffer);
    return answer;
}
