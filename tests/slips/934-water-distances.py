class Solution:
    def shortestBridge(self, A: List[List[int]]) -> int:
        N = len(A)
        D = (0, 1, 0, -1, 0)
        si, sj = next((i, j) for i in range(N) for j in range(N) if A[i][j])
        dist = {(si, sj): 0}
        st = [(si, sj)]
        while st:
            i, j = st.pop()
            for k in range(4):
                x, y = i + D[k], j + D[k + 1]
                if 0 <= x < N and 0 <= y < N and A[x][y] and (x, y) not in dist:  # slip: ` and A[x][y]` -> ` and A[i][j]`
                    dist[x, y] = 0
                    st.append((x, y))
        q = deque(dist)
        while q:
            i, j = q.popleft()  # slip: `popleft` -> `pop`
            for k in range(4):
                x, y = i + D[k], j + D[k + 1]
                if not (0 <= x < N and 0 <= y < N) or (x, y) in dist:
                    continue
                if A[x][y]:
                    return dist[i, j]  # slip: `dist[i, j]` -> `dist[i, j] + 1`
                dist[x, y] = dist[i, j] + 1
                q.append((x, y))
        return -1
