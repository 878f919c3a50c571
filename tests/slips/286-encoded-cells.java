class Solution {
    private static final int EMPTY = Integer.MAX_VALUE;

    public void wallsAndGates(int[][] rooms) {
        int m = rooms.length;
        int n = rooms[0].length;
        Deque<Integer> queue = new ArrayDeque<>();
        for (int i = 0; i < m; i++)
            for (int j = 0; j < n; j++)
                if (rooms[i][j] == 0)
                    queue.add(i * n + j); // slip: `i * n` -> `i * m` rows-and-columns

        while (!queue.isEmpty()) {
            int code = queue.poll();
            int i = code / n, j = code % n;
            int next = rooms[i][j] + 1;
            if (i > 0) reach(rooms, i - 1, j, next, queue);
            if (j > 0) reach(rooms, i, j - 1, next, queue); // slip: `j > 0` -> `j > 1`
            if (i + 1 < m) reach(rooms, i + 1, j, next, queue);
            if (j + 1 < n) reach(rooms, i, j + 1, next, queue);
        }
    }

    private void reach(int[][] rooms, int i, int j, int steps, Deque<Integer> queue) {
        if (rooms[i][j] != EMPTY) return;
        rooms[i][j] = steps;
        queue.add(i * rooms[0].length + j); // slip: `add` -> `push` depth-first
    }
}
