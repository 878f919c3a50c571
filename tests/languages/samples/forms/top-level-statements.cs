int[][] example = { new[] { 1 } };
Console.WriteLine(new Solution().MinCost(example));

public class Solution {
    public int MinCost(int[][] grid) {
        var heap = new PriorityQueue<int, int>(Comparer<int>.Create((a, b) => b - a));
        foreach (var size in new[] { 0, grid.Length, -1, grid[0].Length, -2 }) heap.Enqueue(size, size);
        heap.TryDequeue(out var larger, out _);
        return larger + heap.Peek() - 2;
    }
}
