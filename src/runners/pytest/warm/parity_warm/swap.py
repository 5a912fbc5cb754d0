"""Puts a mutant into a process that has imported the source already, where that is as good as importing it anew."""

from __future__ import annotations

import functools
import gc
import os
import sys
import threading
import warnings
from collections.abc import Iterator
from types import CodeType, FrameType, FunctionType

Swaps = list[tuple[FunctionType, CodeType]]

real_path = functools.lru_cache(maxsize=None)(os.path.realpath)


class Swapper:
    """Watches which of the sources' code runs until `stop`. A mutant in any other code can be swapped in."""

    def __init__(self, sources: list[str]) -> None:
        self._ran: dict[str, set[CodeType]] = {real_path(source): set() for source in sources}
        self._originals: dict[str, CodeType | None] = {}
        self._functions: dict[tuple[str, CodeType], list[FunctionType]] = {}
        threading.setprofile(self._note)
        sys.setprofile(self._note)

    def stop(self) -> None:
        sys.setprofile(None)
        threading.setprofile(None)
        for value in gc.get_objects():
            if type(value) is FunctionType and (path := real_path(value.__code__.co_filename)) in self._ran:
                self._functions.setdefault((path, value.__code__), []).append(value)
        for path, ran in self._ran.items():
            original = _compile(_read(path), path)
            live = ran | {code for owner, code in self._functions if owner == path}
            # An import hook or a decorator may have rewritten the code.
            self._originals[path] = original if original and live <= set(_walk(original)) else None

    def swaps_for(self, source: str) -> Swaps | None:
        """What gives this process the source as it now is on disk, or None if only a new import does."""
        path = real_path(source)
        original, mutated = self._originals[path], _compile(_read(path), path)
        swaps: Swaps = []
        return swaps if original and mutated and self._compare(path, original, mutated, swaps) else None

    def _compare(self, path: str, old: CodeType, new: CodeType, swaps: Swaps) -> bool:
        if old == new:
            return True
        if (old.co_flags, old.co_freevars) != (new.co_flags, new.co_freevars):
            return False
        swaps.extend((function, new) for function in self._functions.get((path, old), ()))
        if old not in self._ran[path]:
            return True
        pairs = zip(_nested(old), _nested(new))
        return _own_part(old) == _own_part(new) and all(self._compare(path, *pair, swaps) for pair in pairs)

    def _note(self, frame: FrameType, event: str, _: object) -> None:
        if event == "call" and (ran := self._ran.get(real_path(frame.f_code.co_filename))) is not None:
            ran.add(frame.f_code)


def _read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


@functools.lru_cache(maxsize=2)
def _compile(text: bytes, path: str) -> CodeType | None:
    with warnings.catch_warnings():
        # Only an import shows what the user's filters make of a warning.
        warnings.simplefilter("error")
        try:
            return compile(text, path, "exec", dont_inherit=True)
        except (SyntaxError, Warning):
            return None


def _nested(code: CodeType) -> list[CodeType]:
    return [value for value in code.co_consts if isinstance(value, CodeType)]


def _walk(code: CodeType) -> Iterator[CodeType]:
    yield code
    for inner in _nested(code):
        yield from _walk(inner)


def _own_part(code: CodeType) -> object:
    """What a code object does itself: not its columns, nor the bodies that it defines."""
    constants = [value.co_name if isinstance(value, CodeType) else repr(value) for value in code.co_consts]
    return code.co_code, constants, code.co_names, code.co_varnames, code.co_cellvars
