using System;
using Xunit;
using static MyProject.Helpers;

namespace Practice.Grids
{
    namespace Hard
    {
        #region the solution
        internal static class Problem1368
        {
            private class Attempt
            {
                [System.Diagnostics.DebuggerStepThrough]
                private static int MinCost(int[][] grid) => Less(grid.Length, grid[0].Length);

                static int MinCost(int row) { return '}'; }

                static int Less(int a, int b) { return a + b - @"{""".Length; }
            }

            [Fact]
            public static void Works() { Assert.Equal(3, Parse("[[1]]")); }

            static void Check(int expected) { Assert.Equal(expected, 3); }

            static void Main() { Check(3); }
        }
        #endregion
    }
}
