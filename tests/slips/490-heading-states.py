class Solution:
    def hasPath(self, maze: List[List[int]], start: List[int], destination: List[int]) -> bool:
        MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]

        def is_open(r, c):
            return 0 <= r < len(maze) and 0 <= c < len(maze[0]) and maze[r][c] == 0  # slip: `0 <= c < ` -> `c < `

        stack = [(start[0], start[1], d) for d in range(4)]
        seen = set(stack)
        while stack:
            r, c, d = stack.pop()
            dr, dc = MOVES[d]
            if is_open(r + dr, c + dc):
                options = [(r + dr, c + dc, d)]
            elif [r, c] == destination:  # slip: `[r, c]` -> `(r, c)`
                return True
            else:
                options = [(r, c, turn) for turn in range(4)]
            for state in options:
                if state not in seen:
                    seen.add(state)  # slip: delete
                    stack.append(state)
        return False
