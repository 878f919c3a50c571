namespace Practice;

public class Solution {
    record struct Cell(int Row, int Col);

    public int MinimumEffortPath(int[][] heights) {
        PriorityQueue<Cell, int> heap = new([(new(0, 0), 0)]);
        HashSet<Cell> settled = [];
        bool Inside(Cell cell) => cell is { Row: >= 0, Col: >= 0 } && cell.Row < heights.Length && cell.Col < heights[^1].Length;
        while (heap.TryDequeue(out var at, out var effort)) {
            if (at == new Cell(heights.Length - 1, heights[0].Length - 1)) return effort;
            if (!settled.Add(at)) continue;
            Cell[] around = [at with { Row = at.Row + 1 }, at with { Row = at.Row - 1 }, at with { Col = at.Col + 1 }, at with { Col = at.Col - 1 }];
            foreach (var next in around.Where(Inside))
                heap.Enqueue(next, Math.Max(effort, Math.Abs(heights[next.Row][next.Col] - heights[at.Row][at.Col])));
        }
        return -1;
    }
}
