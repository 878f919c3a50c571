class Solution:
    def searchMatrix(self, matrix: List[List[int]], target: int) -> bool:
        # the last row that starts at or below the target
        top, bot = 0, len(matrix) - 1
        while top < bot:
            mid = (top + bot + 1) // 2  # slip: ` + 1` -> `` search-bounds
            if matrix[mid][0] <= target:  # slip: `<=` -> `<` wrong-row search-bounds
                top = mid
            else:
                bot = mid - 1

        nums = matrix[top]
        l, r = 0, len(nums) - 1
        while l <= r:  # slip: `<=` -> `<` search-bounds
            mid = (l + r) // 2
            if nums[mid] == target:
                return True
            if nums[mid] < target:
                l = mid + 1
            else:
                r = mid - 1
        return False
