int uniquePathsWithObstacles(int** obstacleGrid, int obstacleGridSize, int* obstacleGridColSize) {
    int width = obstacleGridColSize[0];
    unsigned long long* count = calloc(width, sizeof(unsigned long long));
    count[0] = 1;
    for (int i = 0; i < obstacleGridSize; i++) { // slip: `i = 0` -> `i = 1`
        for (int j = 0; j < width; j++) {
            if (obstacleGrid[i][j] == 1) {
                count[j] = 0; // slip: delete
            } else if (j > 0) {
                count[j] += count[j - 1]; // slip: `+=` -> `=`
            }
        }
    }
    int answer = (int)count[width - 1];
    free(count);
    return answer;
}
