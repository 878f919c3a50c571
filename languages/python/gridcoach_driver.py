"""Runs a compiled solution: as a class that answers grid after grid, or once as a program."""

from __future__ import annotations

import marshal
import os
import sys
import threading

import gridcoach_versions

# Importing `typing` is a large part of a short run.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from importlib.machinery import ModuleSpec
    from types import CodeType
    from typing import Any, BinaryIO

# The limit grows with the grid, because reaching a high one takes a long time.
LEAST_DEPTH, DEPTH_A_CELL, GREATEST_DEPTH = 25_000, 8, 250_000
STACK_BYTES = int(os.environ.get("GRIDCOACH_STACK_MB", "512")) << 20
FRAMES_SHOWN = 4
IS_WOVEN = bool(os.environ.get("GRIDCOACH_WOVEN"))
STANDARD = getattr(sys, "stdlib_module_names", ())


class Loader:
    """Runs the top level of the user's file among the names that LeetCode supplies."""

    def __init__(self, build: str, name: str) -> None:
        self.path = os.path.join(build, "solution.py")
        with open(os.path.join(build, "solution.code"), "rb") as file:
            self.imports, code = marshal.load(file)
        self.code: CodeType = code
        # For each name left undefined, the module that is to blame; "*" stands for any name.
        self.missing: dict[str, str] = {}
        self.base_module: str | None = None
        self.handed: Any = None
        self.module = type(sys)(name)
        sys.modules[name] = self.module
        self.names = vars(self.module)

    def load(self) -> None:
        self.names.update(
            __file__=self.path, __gridcoach_excuses__=self.excuses, gridcoach_table=self.hand_over
        )
        self.names.update(__gridcoach_base__=self.base, __gridcoach_wrapper__=self.wrapper)
        for module, name in self.imports:
            try:
                imported = __import__(module)
                self.names[name or module] = getattr(imported, name) if name else imported
            except ImportError:
                self.missing[name or module] = module
        exec(self.code, self.names)

    def hand_over(self, table: object) -> None:
        self.handed = table

    def base(self, find: Any) -> Any:
        """The base class or, if its module is not here, an empty one."""
        try:
            return find()
        except (NameError, AttributeError) as error:
            # A project's own `solution` module is hidden by this one.
            module = "solution" if "module 'solution'" in str(error) else self.lacks(error)
            if not module:
                raise
            self.base_module = module
            return type("Base", (), {})

    def wrapper(self, find: Any) -> Any:
        """The decorator or, if its module is not here, one that does nothing."""
        try:
            return find()
        except NameError as error:
            if not self.lacks(error):
                raise
            return lambda method: method

    def excuses(self, names: list[str]) -> bool:
        """Whether the statement that would have bound these names failed for want of a module."""
        module = self.lacks(sys.exc_info()[1])
        if module:
            self.missing.update(dict.fromkeys(names, module))
        return bool(module)

    def lacks(self, error: BaseException | None) -> str | None:
        """The module whose absence may be the real cause of the error."""
        if isinstance(error, ImportError):
            is_standard = error.name in sys.modules and error.name in STANDARD
            return None if is_standard else error.name or "of its own package"
        if type(error) is NameError:
            name = str(error).partition("'")[2].partition("'")[0]
            return self.missing.get(name, self.missing.get("*"))
        if type(error) is AttributeError and " object has no " in str(error):
            return self.base_module if str(error).split("'")[1] in self.names else None
        return None

    def print_trace(self, error: BaseException) -> None:
        with open(self.path, encoding="utf-8") as file:
            lines = file.read().split("\n")
        frames = []
        step = error.__traceback__
        while step:
            if step.tb_frame.f_code.co_filename == self.code.co_filename:
                frames.append((step.tb_lineno, step.tb_frame.f_code.co_name))
            step = step.tb_next
        text = "Traceback (most recent call last):\n"
        for index, (line, name) in enumerate(frames):
            if index == 0 or index > len(frames) - FRAMES_SHOWN:
                text += f'  File "solution.py", line {line}, in {name}\n'
                text += f"    {lines[line - 1].strip()}\n"
            elif index == 1:
                text += f"  ... {len(frames) - FRAMES_SHOWN} more calls\n"
        os.write(2, f"{text}{describe(error)}\n".encode(errors="replace"))


class Beside:
    """Finds the modules beside the user's file, in a folder that a confined run may not list."""

    def __init__(self, folder: str) -> None:
        self.folder = folder

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        from importlib.machinery import ModuleSpec
        from importlib.util import spec_from_file_location

        stem = os.path.join(self.folder, *name.split("."))
        for file in os.path.join(stem, "__init__.py"), f"{stem}.py":
            if os.path.isfile(file):
                return spec_from_file_location(name, file)
        return ModuleSpec(name, None, is_package=True) if os.path.isdir(stem) else None


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}" if str(error) else type(error).__name__


def send(channel: BinaryIO, kind: str, text: str = "") -> None:
    for stream in sys.stdout, sys.stderr:
        if not getattr(stream, "closed", True):
            stream.flush()
    line = text.replace("\n", " ")
    channel.write(f"\x1egridcoach {kind} {line}\n".encode(errors="replace"))
    channel.flush()


def as_integer(value: object) -> int | None:
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    index = getattr(value, "__index__", None)
    return None if isinstance(value, bool) or index is None else int(index())


class Writer:
    """Puts a value as JSON, taking for a list whatever LeetCode does."""

    class Unfit(Exception):
        pass

    def __init__(self) -> None:
        self.met_float = False

    def json(self, value: object) -> str | None:
        try:
            plain = self.plain(value, 2)
        except self.Unfit:
            return None
        if isinstance(plain, int):
            return str(plain).lower()
        import json

        return json.dumps(plain, separators=(",", ":"))

    def plain(self, value: Any, depth: int) -> object:
        if isinstance(value, (bool, str)):
            return value
        if hasattr(value, "__iter__") and not isinstance(value, dict) and depth:
            items = list(value)
            is_plain = set(map(type, items)) <= {int, str}
            return items if is_plain else [self.plain(item, depth - 1) for item in items]
        integer = None if hasattr(value, "__iter__") else as_integer(value)
        if integer is None:
            raise self.Unfit
        self.met_float |= isinstance(value, float)
        return integer


def reply(returns: str, result: Any, grid: object) -> list[tuple[str, str]]:
    records, writer = [], Writer()
    if returns == "in-place":
        ignored = Writer().json(result)
        records += [("ignored", ignored)] if ignored else []
        result = grid
    elif hasattr(result, "tolist"):
        # One of NumPy's values.
        result = result.tolist()
    if returns == "bool" and (result is None or (type(result) is int and result in (0, 1))):
        return [("truthy", ""), ("answer", "true" if result else "false")]
    is_unfit = returns == "int" and as_integer(result) is None
    text = None if is_unfit else writer.json(result)
    if text is None or (returns == "bool" and not isinstance(result, bool)):
        return [*records, ("returned", repr(result)[:200])]
    records += [("float", "")] if writer.met_float else []
    return [*records, ("answer", text)]


def argument(kind: str, integers: Iterator[int]) -> object:
    first = next(integers)
    if kind == "string":
        return "".join([chr(next(integers)) for _ in range(first)])
    if kind == "strings":
        return [argument("string", integers) for _ in range(first)]
    return [first, next(integers)] if kind == "cell" else first


def table_text(table: Any, rows: int, cols: int) -> str:
    """Nested or flat lists as they are, and a dictionary that is keyed by cell as rows."""
    if isinstance(table, dict):
        table = [[table.get((row, col)) for col in range(cols)] for row in range(rows)]
    return str(table).replace("(", "[").replace(")", "]")


def entry_point(names: dict[str, Any], method: str, owners: list[str]) -> Any:
    """The solution method, on a new object for each grid as on LeetCode."""
    first, *rest = [*owners, method]
    if first not in names:
        raise NameError(f"name '{first}' is not defined")
    found = names[first]
    for name in rest[:-1]:
        found = getattr(found, name)
    return getattr(found(), method) if owners else found


def answer(
    loader: Loader, entry: list[str], returns: str, arguments: list[Any], wants_table: int
) -> list[tuple[str, str]]:
    method, *owners = entry
    solve, grid = entry_point(loader.names, method, owners), arguments[0]
    rows, cols, loader.handed = len(grid), len(grid[0]), None
    records = reply(returns, solve(*arguments), grid)
    if wants_table and loader.handed is not None:
        records.insert(0, ("table", table_text(loader.handed, rows, cols)))
    return records


def failure(loader: Loader, error: BaseException) -> tuple[str, str]:
    if isinstance(error, MemoryError):
        return "memory", ""
    version = gridcoach_versions.needed_for(describe(error))
    if version:
        return "lacks", f"Python {version} or later ({describe(error)}); install that"
    module = loader.lacks(error)
    if module:
        need = f"the module {module}, which this Python lacks ({describe(error)})"
        return "lacks", f"{need}; install it with pip, or copy in what you use"
    # Edits crash by the thousand, and nobody reads where.
    if not IS_WOVEN:
        loader.print_trace(error)
    return "crash", describe(error)


def serve(loader: Loader, types: str, entry: list[str]) -> None:
    returns, cells, *kinds = types.split(",")
    requests, channel = open(os.dup(0), "rb"), open(os.dup(1), "wb")  # noqa: SIM115
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    try:
        loader.load()
    except BaseException as error:
        send(channel, *failure(loader, error))
        return
    send(channel, "ready")
    for header in requests:
        integers = map(int, header.split())
        rows, cols, wants_table, _ = (next(integers) for _ in range(4))
        arguments = [argument(kind, integers) for kind in kinds]
        sys.setrecursionlimit(min(LEAST_DEPTH + DEPTH_A_CELL * rows * cols, GREATEST_DEPTH))
        if getattr(sys.stdout, "closed", False):
            sys.stdout = open(os.dup(channel.fileno()), "w", buffering=1)  # noqa: SIM115
        numbers = [list(map(int, requests.readline().split())) for _ in range(rows)]
        grid = [list(map(chr, row)) for row in numbers] if cells == "characters" else numbers
        try:
            records = answer(loader, entry, returns, [grid, *arguments], wants_table)
        except BaseException as error:
            records = [failure(loader, error)]
        for kind, text in records:
            send(channel, kind, text)


def run_program(loader: Loader, status: list[Any]) -> None:
    try:
        loader.load()
    except SystemExit as request:
        status[0] = request.code
    except Exception as error:
        kind, text = failure(loader, error)
        if kind == "lacks":
            send(sys.stdout.buffer, kind, text)
        elif kind == "memory":
            loader.print_trace(error)
        status[0] = 1


def main() -> None:
    build, folder, *entry = sys.argv[1:]
    del sys.argv[1:]
    sys.meta_path.append(Beside(folder))
    sys.dont_write_bytecode = True
    sys.setrecursionlimit(GREATEST_DEPTH)
    gridcoach_versions.even_out()
    if IS_WOVEN:
        import gridcoach_steps

        gridcoach_steps.install()
    threading.stack_size(STACK_BYTES)
    status: list[Any] = [0]
    if entry:
        # What was printed before a hang must already be on its way.
        sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
        types = entry.pop(0)
        entry[1:] = entry[1].split(".") if entry[1:] else []
        worker = threading.Thread(target=serve, args=(Loader(build, "solution"), types, entry))
    else:
        worker = threading.Thread(target=run_program, args=(Loader(build, "__main__"), status))
    worker.start()
    worker.join()
    sys.exit(status[0])


if __name__ == "__main__":
    main()
