class Solution {
    private final List<Integer> leader = new ArrayList<>();

    public int numIslands(char[][] grid) {
        leader.clear();
        int[] label = new int[grid[0].length];
        int count = 0;
        for (int i = 0; i < grid.length; i++) {
            for (int j = 0; j < label.length; j++) {
                if (grid[i][j] == '0') continue;
                int mine = leader.size();
                leader.add(mine);
                count++;
                if (i > 0 && grid[i - 1][j] == '1' && merge(mine, label[j])) count--;
                if (j > 0 && grid[i][j - 1] == '1' && merge(mine, label[j - 1])) count--; // slip: `if (` -> `else if (`
                label[j] = mine;
            }
        }
        return count;
    }

    private int find(int x) {
        while (leader.get(x) != x) {
            leader.set(x, leader.get(leader.get(x)));
            x = leader.get(x);
        }
        return x;
    }

    private boolean merge(int a, int b) {
        int rootA = find(a), rootB = find(b);
        if (rootA == rootB) return false; // slip: delete
        leader.set(rootA, rootB); // slip: `rootA` -> `a`
        return true;
    }
}
