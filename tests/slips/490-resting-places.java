class Solution {
    public boolean hasPath(int[][] maze, int[] start, int[] destination) {
        int[][] dirs = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
        boolean[][] rested = new boolean[maze.length][maze[0].length];
        Queue<int[]> q = new LinkedList<>();
        q.add(start);
        rested[start[0]][start[1]] = true;

        while (!q.isEmpty()) {
            int[] ball = q.remove();
            if (Arrays.equals(ball, destination)) return true; // slip: `Arrays.equals(ball, destination)` -> `ball.equals(destination)`

            for (int[] d : dirs) {
                int[] p = ball.clone(); // slip: `ball.clone()` -> `ball`
                while (isOpen(maze, p[0] + d[0], p[1] + d[1])) { // slip: `while` -> `if` never-rolls
                    p[0] += d[0];
                    p[1] += d[1];
                }
                if (!rested[p[0]][p[1]]) {
                    rested[p[0]][p[1]] = true;
                    q.add(p);
                }
            }
        }
        return false;
    }

    boolean isOpen(int[][] maze, int x, int y) {
        return x >= 0 && y >= 0 && x < maze.length && y < maze[0].length && maze[x][y] == 0;
    }
}
