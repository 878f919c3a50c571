class Solution {
    public int minTimeToReach(int[][] moveTime) {
        int n = moveTime.length, m = moveTime[0].length;
        int[] time = new int[n * m];
        Arrays.fill(time, Integer.MAX_VALUE);
        time[0] = 0; // slip: delete
        LinkedHashSet<Integer> dirty = new LinkedHashSet<>();
        dirty.add(0);
        while (!dirty.isEmpty()) {
            int room = dirty.iterator().next();
            dirty.remove(room);
            int r = room / m, c = room % m; // slip: `room % m` -> `room % n`
            int[][] doors = {{r + 1, c}, {r, c + 1}, {r - 1, c}, {r, c - 1}};
            for (int[] door : doors) {
                if (door[0] < 0 || door[0] >= n || door[1] < 0 || door[1] >= m) continue;
                int next = door[0] * m + door[1];
                int arrival = Math.max(time[room], moveTime[door[0]][door[1]]) + 1; // slip: `time[room], moveTime[door[0]][door[1]]) + 1` -> `time[room] + 1, moveTime[door[0]][door[1]])`
                if (arrival < time[next]) {
                    time[next] = arrival;
                    dirty.add(next);
                }
            }
        }
        return time[n * m - 1];
    }
}
