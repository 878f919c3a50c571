class Solution:
    def orangesRotting(self, grid):
        held = {(r, c): it for r, row in enumerate(grid) for c, it in enumerate(row)}
        ring, rings = [cell for cell in held if held[cell] == 2], []
        while ring:
            beside = {it for r, c in ring for it in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))}
            ring = [cell for cell in beside if held.get(cell) == 1]
            held.update(dict.fromkeys(ring, 2))
            rings.append(ring)
        if len(rings) < 2:
            return -1
        return len(rings) - 1
