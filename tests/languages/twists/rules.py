"""Each twist's first cost and step, as a candidate would write them into any of the methods."""

from math import inf

OPPOSITE = {1: 2, 2: 1, 3: 4, 4: 3}


def nothing(_):
    return 0


def half_turn(cost, arrow, _, move):
    return cost + (0 if move == arrow else 2 if move == OPPOSITE[arrow] else 1)


def no_reversing(cost, arrow, _, move):
    return inf if move == OPPOSITE[arrow] else cost + (move != arrow)


def right_and_down(cost, arrow, _, move):
    return cost + (move != arrow) if move in (1, 3) else inf


RULES = {
    "64-four-moves": (lambda first: first, lambda cost, _, there, __: cost + there),
    "1091-digging": (lambda first: 1 + 9 * first, lambda cost, _, there, __: cost + 1 + 9 * there),
    "2290-tunnels": (nothing, lambda cost, here, there, _: cost + (there > here)),
    "1368-half-turn": (nothing, half_turn),
    "1368-no-reversing": (nothing, no_reversing),
    "1368-right-and-down": (nothing, right_and_down),
    "1631-free-descent": (nothing, lambda cost, here, there, _: max(cost, there - here)),
    "1631-total": (nothing, lambda cost, here, there, _: cost + abs(there - here)),
    "1631-steep-steps": (nothing, lambda cost, here, there, _: cost + (abs(there - here) > 2)),
    "778-slow-swim": (lambda first: first, lambda time, _, there, __: max(time, there) + 1),
    "3341-instant-moves": (nothing, lambda time, _, there, __: max(time, there)),
    "2577-standing-still": (nothing, lambda time, _, there, __: max(time + 1, there)),
}
