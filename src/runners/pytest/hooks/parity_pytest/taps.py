"""Reports the calls of functions that raise no audit event, without changing what the functions appear to be."""

from __future__ import annotations

import contextlib
import functools
import os
import sys
from collections.abc import Callable, Iterator
from typing import Any

_CAPABILITIES = ("supports_fd", "supports_dir_fd", "supports_follow_symlinks", "supports_effective_ids")
_taps: list[tuple[object, str, Any]] = []


@contextlib.contextmanager
def untapped() -> Iterator[None]:
    active = [(module, name, tapped) for module, name, tapped in _taps if getattr(module, name) is tapped]
    for module, name, tapped in active:
        setattr(module, name, tapped.__wrapped__)
    try:
        yield
    finally:
        for module, name, tapped in active:
            setattr(module, name, tapped)


def tap(module: Any, name: str, replacement: Callable[..., object]) -> None:
    """Has `replacement` called in place of a module's function. Its first argument is that function."""
    original = getattr(module, name)

    class Tap(functools.partial[object]):
        # Libraries that fake the file system look for built-ins.
        __class__ = type(original)

        def __get__(self, instance: object, owner: object = None) -> Any:
            """A built-in does not become a method where a class holds it."""
            return self

        def __reduce__(self) -> str:
            return name

        def __repr__(self) -> str:
            return repr(original)

    tapped = functools.update_wrapper(Tap(replacement, original), original)
    # Where pickle looks it up.
    tapped.__module__ = module.__name__
    setattr(module, name, tapped)
    _taps.append((module, name, tapped))
    for functions in (getattr(os, capability) for capability in _CAPABILITIES):
        if original in functions:
            functions.add(tapped)
    # Some versions of these keep the functions in classes.
    for holder in filter(None, map(sys.modules.get, ("pathlib", "glob"))):
        for kind in vars(holder).values():
            if isinstance(kind, type) and kind.__module__ == holder.__name__ and getattr(kind, name, None) is original:
                setattr(kind, name, tapped)
