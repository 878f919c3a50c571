class Solution:
    def floodFill(self, image: List[List[int]], sr: int, sc: int, color: int) -> List[List[int]]:
        original = image[sr][sc]
        if original == color:
            return image  # slip: `return image` -> `return`
        pixels = [(sr, sc)]  # slip: `sr, sc` -> `sc, sr`
        while pixels:
            r, c = pixels.pop()
            if r < 0 or c < 0 or r >= len(image) or c >= len(image[0]):
                continue
            if image[r][c] != original:  # slip: `!= original` -> `== color`
                continue
            image[r][c] = color
            pixels += [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
        return image
