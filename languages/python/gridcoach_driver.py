"""Runs a compiled solution: as a class that answers grid after grid, or once as a program."""

from __future__ import annotations

import marshal
import os
import sys
import threading

# Importing `typing` is a large part of a short run.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any, BinaryIO

DEEPEST_CALL = 110_000
STACK_BYTES = 512 << 20
FRAMES_SHOWN = 4


class Loader:
    """Runs the top level of the user's file among the names that LeetCode supplies."""

    def __init__(self, build: str, name: str) -> None:
        self.path = os.path.join(build, "solution.py")
        with open(os.path.join(build, "solution.code"), "rb") as file:
            self.imports, code = marshal.load(file)
        self.code: CodeType = code
        self.missing: list[str] = []
        self.handed: Any = None
        self.module = type(sys)(name)
        sys.modules[name] = self.module
        self.names = vars(self.module)

    def load(self) -> None:
        self.names.update(
            __file__=self.path, __gridcoach_excuses__=self.excuses, gridcoach_table=self.hand_over
        )
        for module, name in self.imports:
            try:
                imported = __import__(module)
                self.names[name or module] = getattr(imported, name) if name else imported
            except ImportError:
                self.missing.append(module)
        exec(self.code, self.names)

    def hand_over(self, table: object) -> None:
        self.handed = table

    def excuses(self) -> bool:
        error = sys.exc_info()[1]
        if isinstance(error, ImportError) and (error.name or "").split(".")[0] not in STANDARD:
            self.missing.append(error.name or "of its own project")
            return True
        return isinstance(error, NameError) and bool(self.missing)

    def lacks(self, error: BaseException) -> str | None:
        """The module whose absence may be the real cause of the error."""
        if isinstance(error, ModuleNotFoundError):
            return error.name
        return self.missing[0] if self.missing and isinstance(error, NameError) else None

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


STANDARD = getattr(sys, "stdlib_module_names", ())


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


def entry_point(names: dict[str, Any], method: str, owners: list[str]) -> Any:
    """The solution method, on a new object for each grid as on LeetCode."""
    first, *rest = [*owners, method]
    if first not in names:
        raise NameError(f"name '{first}' is not defined")
    found = names[first]
    for name in rest[:-1]:
        found = getattr(found, name)
    return getattr(found(), method) if owners else found


def serve(loader: Loader, method: str, owners: list[str]) -> None:
    requests, channel = open(os.dup(0), "rb"), open(os.dup(1), "wb")  # noqa: SIM115
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    try:
        loader.load()
        send(channel, "ready")
        for header in requests:
            rows, _, wants_table = map(int, header.split())
            grid = [list(map(int, requests.readline().split())) for _ in range(rows)]
            solve = entry_point(loader.names, method, owners)
            if wants_table:
                from contextlib import suppress

                from gridcoach_capture import Capture

                loader.handed = None
                capture = Capture(loader.path, loader.code.co_filename, method, grid)
                result = capture.watch(solve, loader.names)
                # The user's objects may do anything when looked at; that must not change the verdict.
                with suppress(Exception):
                    for kind, text in capture.records(result, loader.handed):
                        send(channel, kind, text)
            else:
                result = solve(grid)
            answer = as_integer(result)
            if answer is None:
                send(channel, "returned", repr(result)[:200])
            else:
                send(channel, "answer", str(answer))
    except MemoryError:
        send(channel, "memory")
    except BaseException as error:
        module = loader.lacks(error)
        if module:
            need = f"the module {module}, which this Python lacks ({describe(error)})"
            send(channel, "lacks", f"{need}; install it with pip, or copy in what you use")
        else:
            loader.print_trace(error)
            send(channel, "crash", describe(error))
    os._exit(0)


def run_program(loader: Loader, status: list[Any]) -> None:
    try:
        loader.load()
    except SystemExit as request:
        status[0] = request.code
    except Exception as error:
        loader.print_trace(error)
        status[0] = 1


def allow_deep_cached_recursion() -> None:
    """Python 3.12 and 3.13 cap recursion through C code, so use the cache written in Python."""
    import functools as native

    accelerator = sys.modules.pop("_functools")
    del sys.modules["functools"]
    sys.modules["_functools"] = None  # type: ignore[assignment]
    plain = __import__("functools")
    sys.modules.update(functools=native, _functools=accelerator)
    vars(native)["_lru_cache_wrapper"] = vars(plain)["_lru_cache_wrapper"]


def main() -> None:
    build, folder, *entry = sys.argv[1:]
    del sys.argv[1:]
    sys.path.append(folder)
    sys.dont_write_bytecode = True
    sys.setrecursionlimit(DEEPEST_CALL)
    if (3, 12) <= sys.version_info < (3, 14):
        allow_deep_cached_recursion()
    threading.stack_size(STACK_BYTES)
    status: list[Any] = [0]
    if entry:
        # What was printed before a hang must already be on its way.
        sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
        owners = entry[1].split(".") if entry[1:] else []
        worker = threading.Thread(target=serve, args=(Loader(build, "solution"), entry[0], owners))
    else:
        worker = threading.Thread(target=run_program, args=(Loader(build, "__main__"), status))
    worker.start()
    worker.join()
    sys.exit(status[0])


if __name__ == "__main__":
    main()
