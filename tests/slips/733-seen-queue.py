from collections import deque

class Solution:
    def floodFill(self, image: List[List[int]], sr: int, sc: int, color: int) -> List[List[int]]:
        old = image[sr][sc]
        image[sr][sc] = color  # slip: delete skips-start
        visited = {(sr, sc)}
        q = deque([(sr, sc)])
        while q:
            r, c = q.popleft()
            for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
                nxt = nr, nc = r + dr, c + dc
                if nxt in visited or not (0 <= nr < len(image) and 0 <= nc < len(image[0])):
                    continue
                if image[nr][nc] == old:  # slip: `old` -> `image[sr][sc]` old-colour-lost reads-own-writes
                    image[nr][nc] = color
                    visited.add(nxt)
                    q.append(nxt)
        return image
