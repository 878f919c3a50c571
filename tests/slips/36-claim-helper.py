class Solution:
    def isValidSudoku(self, board: List[List[str]]) -> bool:
        rows = [set() for _ in range(9)]
        cols = [set() for _ in range(9)]
        boxes = [[set() for _ in range(3)] for _ in range(3)]  # slip: `[[set() for _ in range(3)] for _ in range(3)]` -> `[[set() for _ in range(3)]] * 3`

        def claim(group, digit):
            if digit in group:
                return False
            group.add(digit)
            return True

        for i, line in enumerate(board):
            for j, digit in enumerate(line):
                if not digit.isdigit():
                    continue  # slip: `continue` -> `break`
                groups = (rows[i], cols[j], boxes[i // 3][j // 3])
                if not all(claim(g, digit) for g in groups):  # slip: `all(` -> `any(`
                    return False
        return True
