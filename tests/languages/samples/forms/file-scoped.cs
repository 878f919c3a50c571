global using System.Text;
namespace LeetCode.P1368;

public class Pair { }
public class PriorityQueue<T> { }

public sealed class Solution1368 : BaseInAnotherFile, ISolution
{
    public int Two { get; } = 2;

    public override int MinCost(int[][] grid)
    {
        return grid.Length + grid.Max(row => row.Length) - Two;
    }
}
