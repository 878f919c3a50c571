"""Finds a solution's cost table among its variables, or says why none can be trusted.

A table of the right shape is not enough: flags, parents and copies of the grid have it too. So
the source must also show that the table is used as costs are.
"""

from __future__ import annotations

import ast
import re
import sys
from collections.abc import Callable, Iterator
from functools import lru_cache
from types import FrameType
from typing import Any, Optional

Rows = list[list[Optional[float]]]

COSTS = re.compile(r"dis|dst|cost|effort|^dp|best|memo|cache|time|min|level|^(d|res|ans)$", re.I)
OTHERS = re.compile(r"par|prev|root|rank|size|father|^fa$|from|cnt|count|queue|heap|stack", re.I)
FLAGS = re.compile(r"vis|seen|used|done|closed|mark", re.I)
ORDERINGS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)
HUGE = 10**9


def base_name(node: ast.AST) -> str | None:
    """`dist`, given `self.dist[r][c]` or `dist.get(cell)`."""
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        node = node.func.value if node.func.attr == "get" else node
        return getattr(node, "id", None) or getattr(node, "attr", None)
    if not isinstance(node, ast.Subscript):
        return None
    while isinstance(node, ast.Subscript):
        node = node.value
    return getattr(node, "id", None) or getattr(node, "attr", None)


class Usage:
    """What the source does with the cells of each variable."""

    def __init__(self, path: str, method: str) -> None:
        with open(path, encoding="utf-8") as file:
            tree = ast.parse(file.read())
        self.written: set[str | None] = set()
        self.ordered: set[str | None] = set()
        self.returned: set[str | None] = set()
        self.cached: set[str] = set()
        for node in ast.walk(tree):
            if isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store):
                self.written.add(base_name(node))
            elif isinstance(node, ast.Compare) and isinstance(node.ops[0], ORDERINGS):
                self.ordered.update(map(base_name, [node.left, *node.comparators]))
            elif isinstance(node, ast.Call) and getattr(node.func, "id", "") == "min":
                self.ordered.update(map(base_name, node.args))
            elif isinstance(node, ast.FunctionDef):
                if any("cache" in ast.dump(decorator) for decorator in node.decorator_list):
                    self.cached.add(node.name)
                if node.name == method:
                    exits = [s.value for s in node.body if isinstance(s, ast.Return) and s.value]
                    self.returned.update(map(base_name, exits))

    def trust(self, name: str, rows: Rows, is_flat: bool) -> int:
        """0 for a table that may be something else; more, the surer it is."""
        if name in self.cached:
            return 1
        only_flags = all(value in (0, 1, None) for row in rows for value in row)
        if name not in self.written or (FLAGS.search(name) and only_flags):
            return 0
        if name in self.returned:
            return 3
        if OTHERS.search(name):
            return 0
        if COSTS.search(name):
            return 2
        return int(name in self.ordered and not is_flat)


usage_of = lru_cache(maxsize=None)(Usage)


def is_cost(value: object) -> bool:
    return value is None or (isinstance(value, (int, float)) and not isinstance(value, bool))


def is_border(values: list[float | None]) -> bool:
    return all(value is None or value in (0, -1) or abs(value) >= HUGE for value in values)


def unpadded(rows: Rows, height: int, width: int) -> Rows | None:
    """A table with a spare row and column on one side or both, where it is plain which."""
    extra = len(rows) - height
    if extra not in (1, 2) or len(rows[0]) - width != extra:
        return None
    before = is_border(rows[0] + [row[0] for row in rows])
    after = is_border(rows[-1] + [row[-1] for row in rows])
    if before + after != extra:
        return None
    return [row[before : before + width] for row in rows[before : before + height]]


def shaped(value: Any, height: int, width: int) -> tuple[Rows, bool] | None:
    """The value as rows of the grid's shape, and whether it was flat."""
    cells = [(row, col) for row in range(height) for col in range(width)]
    if isinstance(value, dict) and value:
        spellings: list[list[Any]] = [cells, list(range(len(cells)))]
        keys = next((keys for keys in spellings if value.keys() <= set(keys)), [])
        flat, is_flat = [dict.get(value, key) for key in keys], keys is not cells
    elif isinstance(value, (list, tuple)) and value:
        is_flat = not all(isinstance(row, (list, tuple)) for row in value)
        flat = list(value) if is_flat else [cost for row in value for cost in row]
        if not is_flat and {(len(value), len(row)) for row in value} != {(height, width)}:
            is_even = len({len(row) for row in value}) == 1 and all(map(is_cost, flat))
            rows = unpadded([list(row) for row in value], height, width) if is_even else None
            return (rows, False) if rows else None
    else:
        return None
    if len(flat) != len(cells) or not all(map(is_cost, flat)):
        return None
    return [flat[at : at + width] for at in range(0, len(flat), width)], is_flat


def shares_rows(value: object) -> bool:
    rows = value if isinstance(value, list) else []
    return len(rows) > 1 and isinstance(rows[0], list) and all(row is rows[0] for row in rows)


class Capture:
    """Watches one call of the solution."""

    def __init__(self, path: str, code_file: str, method: str, grid: list[list[Any]]) -> None:
        self.usage = usage_of(path, method)
        self.code_file = code_file
        self.grid = grid
        self.original = [row[:] for row in grid]
        self.scopes: dict[object, dict[str, Any]] = {}
        self.memos: dict[str, dict[Any, Any]] = {}

    def watch(
        self, solve: Callable[..., Any], integers: list[int], top_level: dict[str, Any]
    ) -> Any:
        sys.settrace(self.on_call)
        try:
            return solve(self.grid, *integers)
        finally:
            sys.settrace(None)
            owner = getattr(solve, "__self__", None)
            self.scopes["top level"] = top_level
            self.scopes["class"] = dict(vars(type(owner)))
            self.scopes["object"] = getattr(owner, "__dict__", {})

    def on_call(self, frame: FrameType, _event: str, _value: object) -> Any:
        code = frame.f_code
        if code.co_filename != self.code_file or code.co_name.startswith("<"):
            return None
        frame.f_trace_lines = False
        if code.co_name not in self.usage.cached:
            return self.on_return
        names = code.co_varnames[: code.co_argcount]
        key = tuple(frame.f_locals[name] for name in names if name != "self")
        memo = self.memos.setdefault(code.co_name, {})

        def on_result(_frame: FrameType, event: str, value: object) -> Any:
            if event == "return":
                memo[key[0] if len(key) == 1 else key] = value
            return on_result

        return on_result

    def on_return(self, frame: FrameType, event: str, value: object) -> Any:
        # A function that answers yes or no is testing a guess; its tables describe only that guess.
        if event == "return" and not isinstance(value, bool):
            self.scopes[frame.f_code] = dict(frame.f_locals)
        return self.on_return

    def candidates(self) -> Iterator[tuple[int, str, Rows]]:
        for scope in [*self.scopes.values(), self.memos]:
            for name, value in list(scope.items()):
                found = shaped(value, len(self.original), len(self.original[0]))
                if found and found[0] != self.original:
                    trust = self.usage.trust(name, *found)
                    if trust:
                        yield trust, name, found[0]

    def records(self, answer: object, handed: object) -> Iterator[tuple[str, str]]:
        written = self.usage.written
        held = [v for scope in self.scopes.values() for n, v in scope.items() if n in written]
        if any(map(shares_rows, [handed, *held])):
            yield "shared", ""
        if handed is not None:
            found = shaped(handed, len(self.original), len(self.original[0]))
            yield "table", str(found[0] if found else [])
            return
        # A table of costs to the goal has the answer at the start.
        tables = [t for t in self.candidates() if answer in (t[2][-1][-1], t[2][0][0])]
        tables = [t for t in tables if answer == t[2][-1][-1]] or tables or list(self.candidates())
        best = [table for table in tables if table[0] == max(other[0] for other in tables)]
        if any(rows != best[0][2] for _, _, rows in best):
            names = " and ".join(sorted({name for _, name, _ in best}))
            yield "doubt", f"{names} could each be your costs; pass one to gridcoach_table(...)."
        elif best:
            yield "table", str(best[0][2])
