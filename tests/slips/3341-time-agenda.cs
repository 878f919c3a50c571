public class Solution
{
    public int MinTimeToReach(int[][] moveTime)
    {
        int n = moveTime.Length, m = moveTime[0].Length;
        var agenda = new SortedDictionary<int, List<int>>();
        var booked = new HashSet<int> { 0 };
        agenda[0] = new List<int> { 0 };
        int[] di = { -1, 1, 0, 0 };
        int[] dj = { 0, 0, -1, 1 };

        while (true)
        {
            var slot = agenda.First(); // slip: `First` -> `Last`
            agenda.Remove(slot.Key);
            foreach (int room in slot.Value)
            {
                if (room == n * m - 1) return slot.Key;
                for (int d = 0; d < 4; d++)
                {
                    int i = room / m + di[d], j = room % m + dj[d];
                    if (i < 0 || i >= n || j < 0 || j >= m) continue;
                    int id = i * m + j; // slip: `i * m` -> `i * n`
                    if (!booked.Add(id)) continue;
                    int arrive = Math.Max(slot.Key, moveTime[i][j]) + 1; // slip: `slot.Key, moveTime[i][j]) + 1` -> `slot.Key + 1, moveTime[i][j])`
                    if (!agenda.ContainsKey(arrive)) agenda[arrive] = new List<int>();
                    agenda[arrive].Add(id);
                }
            }
        }
    }
}
