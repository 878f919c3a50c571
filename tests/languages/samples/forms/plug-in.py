# -*- coding: gbk -*-
# @lc app=leetcode.cn id=1368 lang=python3
from __future__ import annotations

from preImport import *


# @lc code=start
class Solution:
    def minCost(
        self,
        grid: list[list[int]],  # 网格
        verbose: bool = False,
    ) -> int:
        return len(grid) + \
len(grid[0]) - 2
# @lc code=end


class Solution:
    def minCost(self, grid):
        return -1


if __name__ == "__main__":
    grid = deserialize("List[List[int]]", input())
    print(Solution().minCost(grid))
