class Solution:
    def floodFill(self, image: List[List[int]], sr: int, sc: int, color: int) -> List[List[int]]:
        original = image[sr][sc]
        last_row, last_col = len(image) - 1, len(image[0]) - 1

        def recolor(r, c):
            if image[r][c] != original:  # slip: `!= original` -> `== color`
                return
            image[r][c] = color
            if r > 0:
                recolor(r - 1, c)
            if r < last_row:
                recolor(r + 1, c)
            if c > 0:  # slip: `>` -> `>=`
                recolor(r, c - 1)
            if c < last_col:  # slip: `if` -> `elif`
                recolor(r, c + 1)

        if original != color:
            recolor(sr, sc)
        return image
