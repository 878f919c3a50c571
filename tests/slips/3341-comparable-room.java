class Solution {
    private static class Room implements Comparable<Room> {
        final int x, y, time;

        Room(int x, int y, int time) {
            this.x = x;
            this.y = y;
            this.time = time;
        }

        @Override
        public int compareTo(Room other) {
            return Integer.compare(time, other.time); // slip: `time, other.time` -> `other.time, time`
        }
    }

    public int minTimeToReach(int[][] moveTime) {
        int n = moveTime.length, m = moveTime[0].length;
        boolean[][] settled = new boolean[n][m];
        int[][] sides = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
        PriorityQueue<Room> pq = new PriorityQueue<>();
        pq.add(new Room(0, 0, 0)); // slip: `0, 0, 0` -> `0, 0, moveTime[0][0]`
        while (!pq.isEmpty()) {
            Room room = pq.poll();
            if (settled[room.x][room.y]) continue;
            settled[room.x][room.y] = true;
            if (room.x == n - 1 && room.y == m - 1) return room.time;
            for (int[] side : sides) {
                int x = room.x + side[0], y = room.y + side[1];
                if (x >= 0 && x < n && y >= 0 && y < m && !settled[x][y]) {
                    int depart = Math.max(room.time, moveTime[x][y]); // slip: `[x][y]` -> `[room.x][room.y]`
                    pq.add(new Room(x, y, depart + 1));
                }
            }
        }
        return -1;
    }
}
