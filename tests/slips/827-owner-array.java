class Solution {
    private int n;

    private List<Integer> beside(int id) {
        List<Integer> out = new ArrayList<>(4);
        if (id >= n) out.add(id - n); // slip: `>=` -> `>`
        if (id + n < n * n) out.add(id + n);
        if (id % n > 0) out.add(id - 1);
        if (id % n < n - 1) out.add(id + 1);
        return out;
    }

    public int largestIsland(int[][] grid) {
        n = grid.length;
        int[] owner = new int[n * n];
        int[] area = new int[n * n + 1];
        int islands = 0, best = 0;
        for (int id = 0; id < n * n; id++) {
            if (grid[id / n][id % n] == 0 || owner[id] != 0) continue;
            owner[id] = ++islands;
            Deque<Integer> todo = new ArrayDeque<>();
            todo.add(id);
            while (!todo.isEmpty()) {
                area[islands]++;
                for (int next : beside(todo.poll())) {
                    if (grid[next / n][next % n] == 1 && owner[next] == 0) {
                        owner[next] = islands;
                        todo.add(next);
                    }
                }
            }
            best = Math.max(best, area[islands]); // slip: delete
        }
        for (int id = 0; id < n * n; id++) {
            if (owner[id] != 0) continue;
            Collection<Integer> touching = new HashSet<>(); // slip: `HashSet` -> `ArrayList`
            for (int next : beside(id)) touching.add(owner[next]);
            int joined = 1;
            for (int island : touching) joined += area[island];
            best = Math.max(best, joined);
        }
        return best;
    }
}
