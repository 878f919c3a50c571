class Solution:
    def wallsAndGates(self, rooms):
        held = {(r, c): it for r, row in enumerate(rooms) for c, it in enumerate(row) if it >= 0}

        def nearest(start):
            ring, met, steps = {start}, {start}, 0
            while ring:
                if not all(held[cell] for cell in ring):
                    return steps
                ring = {it for r, c in ring for it in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))}
                ring = (ring & held.keys()) - met
                met |= ring
                steps += 1

        for r, c in held:
            rooms[r][c] = nearest((r, c))
