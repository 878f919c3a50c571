"""Loads solution.py among the names that LeetCode imports for it."""

from __future__ import annotations
import __future__

import ast
import inspect
import json
import os
import symtable
import sys
from functools import reduce
from typing import Any

HERE = os.path.dirname(os.path.abspath(__file__))
FOLDER = os.path.dirname(HERE)
sys.path.append(HERE)

import gridcoach_compile  # noqa: E402
import gridcoach_versions  # noqa: E402


def execute(name: str) -> Any:
    gridcoach_versions.even_out()
    # Before 3.11, each call also takes room on the system's own stack.
    sys.setrecursionlimit(100_000 if sys.version_info >= (3, 11) else 10_000)
    path = os.path.join(FOLDER, "solution.py")
    with open(path, encoding="utf-8") as file:
        source = file.read()
    module = type(sys)(name)
    sys.modules.setdefault(name, module)
    names = vars(module)
    names.update(__file__=path, gridcoach_table=lambda table: None)
    for owner, member in gridcoach_compile.implicit_imports(
        symtable.symtable(source, path, "exec")
    ):
        imported = __import__(owner)
        names[member or owner] = getattr(imported, member) if member else imported
    # One statement at a time, so that an import from your own project stops nothing else.
    passed_over: tuple[type[Exception], ...] = (ImportError,)
    for statement in ast.parse(source, path).body:
        tree = ast.Module([statement], [])
        try:
            exec(compile(tree, path, "exec", __future__.annotations.compiler_flag), names)
        except passed_over as error:
            # What it would have imported is now missing too.
            passed_over = (ImportError, NameError)
            print(f"Line {statement.lineno} was skipped: {error}", file=sys.stderr)
    return module


def load(owner: str) -> Any:
    """A function that gives what holds the method: a new object of its class, or the module."""
    module = execute("solution")
    return reduce(getattr, owner.split("."), module) if owner else lambda: module


def show(answer: object) -> None:
    def plain(value: Any) -> object:
        return list(value) if hasattr(value, "__iter__") else repr(value)

    print("Got:     ", json.dumps(answer, separators=(",", ":"), default=plain))


def run_program() -> None:
    # pdb must go on reading the keyboard.
    for caller in inspect.stack():
        debugger = caller.frame.f_locals.get("self")
        if getattr(debugger, "use_rawinput", False):
            vars(debugger).update(use_rawinput=False, stdin=open(os.dup(0)))  # noqa: SIM115
    os.dup2(os.open(os.path.join(FOLDER, "input.txt"), os.O_RDONLY), 0)
    sys.stdin = open(0, closefd=False)  # noqa: SIM115
    execute("__main__")
