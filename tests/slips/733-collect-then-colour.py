class Solution:
    def floodFill(self, image: List[List[int]], sr: int, sc: int, color: int) -> List[List[int]]:
        shade = image[sr][sc]  # slip: `[sr][sc]` -> `[sc][sr]`
        patch = set()

        def collect(r, c):
            if r not in range(len(image)) or c not in range(len(image[0])):  # slip: `image[0]` -> `image`
                return
            if (r, c) in patch or image[r][c] != shade:  # slip: `!= shade` -> `== color`
                return
            patch.add((r, c))
            for step in (-1, 1):
                collect(r + step, c)
                collect(r, c + step)

        collect(sr, sc)
        for r, c in patch:
            image[r][c] = color
        return image
