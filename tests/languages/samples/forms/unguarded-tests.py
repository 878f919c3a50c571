import unittest

import pytest_that_is_not_installed
from my_project.timing import report

OFFSET = 2
log = report("start")


class Solution:
    def minCost(self, grid: "List[List[int]]") -> "int":
        """A docstring with code in it:
class Solution:
    def minCost(self, grid): return -1
        """
        return len(grid) + len(grid[0]) - OFFSET


class Check(unittest.TestCase):
    def test(self):
        self.assertEqual(Solution().minCost([[1]]), 99)


def demonstrate():
    raise SystemExit(Solution().minCost([]))


solution = Solution()
for grid in ([], [[1]]):
    assert solution.minCost(grid) == 99
demonstrate()
unittest.main()
if __name__ == "__main__":
    exit(3)
