"""The usual methods, each written for any rule: a first cell's cost and a step."""

from collections import deque
from heapq import heappop, heappush
from math import inf

# Keyed by arrow code: right, left, down, up.
MOVES = ((1, 0, 1), (2, 0, -1), (3, 1, 0), (4, -1, 0))


class Search:
    """`step(cost, here, there, direction)` is the cost after a move, or inf if it is forbidden."""

    def __init__(self, grid, start, step):
        self.grid, self.start, self.step = grid, start, step
        self.rows, self.cols = len(grid), len(grid[0])
        self.goal = (self.rows - 1, self.cols - 1)
        self.cost = [[inf] * self.cols for _ in grid]
        self.cost[0][0] = start(grid[0][0])

    def offers(self, paid, r, c, moves=MOVES):
        for direction, dr, dc in moves:
            nr, nc = r + dr, c + dc
            if 0 <= nr < self.rows and 0 <= nc < self.cols:
                yield self.step(paid, self.grid[r][c], self.grid[nr][nc], direction), nr, nc

    def answer(self):
        return -1 if self.cost[-1][-1] == inf else self.cost[-1][-1]

    def run(self, frontier, pop, push, marks_on_push=False, closes=False, stops=False):
        cost, closed = self.cost, set()
        frontier.append((cost[0][0], 0, 0))
        while frontier:
            paid, r, c = pop(frontier)
            if paid > cost[r][c] or (r, c) in closed:
                continue
            if stops and (r, c) == self.goal:
                break
            if closes:
                closed.add((r, c))
            for offer, nr, nc in self.offers(paid, r, c):
                if offer < cost[nr][nc] and not (marks_on_push and cost[nr][nc] < inf):
                    cost[nr][nc] = offer
                    push(frontier, (offer, nr, nc), offer - paid)
        return self.answer()

    def by_heap(self, **habits):
        return self.run([], heappop, lambda heap, entry, _: heappush(heap, entry), **habits)

    def by_queue(self, **habits):
        return self.run(deque(), deque.popleft, lambda line, entry, _: line.append(entry), **habits)

    def by_deque(self, cheap=0, **habits):
        def push(line, entry, price):
            (line.appendleft if price == cheap else line.append)(entry)

        return self.run(deque(), deque.popleft, push, **habits)


def two_loops(search):
    cost = search.cost
    for r in range(search.rows):
        for c in range(search.cols):
            if cost[r][c] < inf:
                for offer, nr, nc in search.offers(cost[r][c], r, c, MOVES[::2]):
                    cost[nr][nc] = min(cost[nr][nc], offer)
    return search.answer()


def two_loops_looking_all_round(search):
    cost, grid = search.cost, search.grid
    for r in range(search.rows):
        for c in range(search.cols):
            for direction, dr, dc in MOVES:
                pr, pc = r - dr, c - dc
                if 0 <= pr < search.rows and 0 <= pc < search.cols:
                    offer = search.step(cost[pr][pc], grid[pr][pc], grid[r][c], direction)
                    cost[r][c] = min(cost[r][c], offer)
    return search.answer()


def heap(search):
    return search.by_heap(closes=True, stops=True)


def heap_marking_on_push(search):
    return search.by_heap(marks_on_push=True, stops=True)


def breadth_first(search):
    return search.by_queue(marks_on_push=True, stops=True)


def queue_never_requeuing(search):
    return search.by_queue(closes=True)


def queue_requeuing(search):
    return search.by_queue()


def deque_closing_and_stopping(search):
    return search.by_deque(closes=True, stops=True)


def deque_closing(search):
    return search.by_deque(closes=True)


def deque_stopping(search):
    return search.by_deque(stops=True)


def deque_requeuing(search):
    return search.by_deque()


def deque_marking_on_push(search):
    return search.by_deque(marks_on_push=True)


def deque_with_ones_in_front(search):
    return search.by_deque(cheap=1, closes=True, stops=True)


def three_buckets(search):
    cost, buckets, paid = search.cost, [[(0, 0)], [], []], 0
    while any(buckets):
        while buckets[paid % 3]:
            r, c = buckets[paid % 3].pop()
            if cost[r][c] < paid:
                continue
            for offer, nr, nc in search.offers(paid, r, c):
                if offer < cost[nr][nc]:
                    cost[nr][nc] = offer
                    buckets[offer % 3].append((nr, nc))
        paid += 1
    return search.answer()


# The threshold methods. A step's size is what it would cost as the first of a walk.


def binary_search(search):
    """The least limit on a step's size under which a flood fill reaches the goal."""

    def can_cross(limit):
        seen, stack = {(0, 0)}, [(0, 0)]
        while stack and search.goal not in seen:
            for size, r, c in search.offers(0, *stack.pop()):
                if size <= limit and (r, c) not in seen:
                    seen.add((r, c))
                    stack.append((r, c))
        return search.goal in seen

    low, high = 0, max(map(max, search.grid)) + 1
    while low < high:
        mid = (low + high) // 2
        low, high = (low, mid) if can_cross(mid) else (mid + 1, high)
    return low


def union_find(search, weigh=max):
    """The weight of the pair that joins the corners, weighed from its sizes forward and back."""
    pairs = []
    for r in range(search.rows):
        for c in range(search.cols):
            for move in MOVES[::2]:
                for forward, nr, nc in search.offers(0, r, c, [move]):
                    back = search.step(0, search.grid[nr][nc], search.grid[r][c], move[0] + 1)
                    pairs.append((weigh(forward, back), (r, c), (nr, nc)))
    parent = {(r, c): (r, c) for r in range(search.rows) for c in range(search.cols)}

    def root(cell):
        while parent[cell] != cell:
            parent[cell] = parent[parent[cell]]
            cell = parent[cell]
        return cell

    for weight, a, b in sorted(pairs):
        parent[root(a)] = root(b)
        if root((0, 0)) == root(search.goal):
            return weight
    return 0


def union_find_by_the_easier_way(search):
    return union_find(search, min)


def union_find_towards_the_goal(search):
    return union_find(search, lambda forward, _: forward)


def union_find_with_the_first_cell_open(search):
    search.grid[0][0] = 0
    return union_find(search)


def best_within(limit, search):
    """The most that a limit can give a rule that adds: the best walk with no bigger step."""

    def step(paid, *move):
        return search.step(paid, *move) if search.step(0, *move) <= limit else inf

    return heap(Search(search.grid, search.start, step))


def binary_search_then_best_walk(search):
    return best_within(binary_search(search), search)


def union_find_then_best_walk(search):
    return best_within(union_find(search), search)


# The two special cases of 2577's own method, each kept without the other.


def heap_giving_up_at_the_start(search):
    return -1 if min(search.grid[0][1], search.grid[1][0]) > 1 else heap(search)


def heap_with_even_waits(search):
    def step(paid, *move):
        arrival = search.step(paid, *move)
        return arrival + (arrival - paid - 1) % 2

    return heap(Search(search.grid, search.start, step))
