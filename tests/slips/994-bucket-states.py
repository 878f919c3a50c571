class Solution:
    def orangesRotting(self, grid: List[List[int]]) -> int:
        FRESH, ROTTEN = 1, 2
        where = {0: [], FRESH: [], ROTTEN: []}
        for i, row in enumerate(grid):
            for j, state in enumerate(row):
                where[state].append((i, j))

        rots_at = dict.fromkeys(where[ROTTEN], 0)  # slip: `, 0)` -> `, 1)`
        fresh = set(where[FRESH])
        q = collections.deque(rots_at)
        while q:
            i, j = q.popleft()
            for cell in [(i, j + 1), (i, j - 1), (i + 1, j), (i - 1, j)]:
                if cell in fresh and cell not in rots_at:  # slip: ` and cell not in rots_at` -> ``
                    rots_at[cell] = rots_at[i, j] + 1
                    q.append(cell)

        if any(cell not in rots_at for cell in fresh):  # slip: `any` -> `all`
            return -1
        return max(rots_at.values(), default=0)
