"""Notes the names of the environment variables that a test reads."""

from __future__ import annotations

import functools
import os
from collections.abc import Iterator
from sys import _getframe
from typing import Any

from .callers import Callers

# `mock.patch.dict` copies the environment only to put it back.
_READERS = Callers(r"/unittest/mock\.py:_(un)?patch_dict")


class VariableWatch:
    def __init__(self) -> None:
        self.names: set[str] = set()
        self.is_copied = False
        # The very objects that walks have given out, which tells a copy's look-ups from those by name.
        walked: dict[object, object] = {}
        kind: Any = type(os.environ)
        get, walk = kind.__getitem__, kind.__iter__

        @functools.wraps(get)
        def watched_get(environ: object, key: Any) -> object:
            __tracebackhide__ = True
            is_name = isinstance(key, (str, bytes)) and walked.get(key) is not key
            if is_name and key not in self.names and _READERS.is_for_test(_getframe().f_back):
                self.names.add(key if isinstance(key, str) else key.decode(errors="replace"))
            return get(environ, key)

        @functools.wraps(walk)
        def watched_walk(environ: object) -> Iterator[object]:
            if not _READERS.is_for_test(_getframe().f_back):
                yield from walk(environ)
                return
            self.is_copied = True
            for key in walk(environ):
                # Python has only one object for each letter.
                if len(key) > 1 or not key.isalpha():
                    walked[key] = key
                yield key

        kind.__getitem__, kind.__iter__ = watched_get, watched_walk
