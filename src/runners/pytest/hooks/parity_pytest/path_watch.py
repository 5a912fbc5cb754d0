"""Notes the modules that a test loads, and the files and folders that it reads, lists or looks for."""

from __future__ import annotations

import linecache
import os
import re
import sys
from collections.abc import Callable
from os import fsdecode, fspath, getcwd  # Bound now, because tests put mocks in their place.
from os.path import isfile, normpath
from sys import _getframe
from types import FrameType
from typing import Any

from .audit import Handlers
from .callers import ROLES, Callers, is_foreign
from .protocol import Request, is_within
from .taps import tap

# These only show source lines.
_PRINTERS = r"[/ ](traceback|_?(py_)?warnings)(\.py|>):"
_READERS = Callers(_PRINTERS)
# These search all modules, and all of sys.path.
_PROBERS = Callers(rf"{_PRINTERS}|/inspect\.py:getmodule")
_LISTERS = Callers("/importlib/metadata")
# Their callers see a file's size, not just that it is there.
_MEASURERS = ("stat", "lstat", "getsize")
# Python tries modules such as msvcrt.
_OF_OTHER_SYSTEMS = getattr(sys, "stdlib_module_names", ())
_BYTECODE = re.compile(rf"(.*?)(?:/__pycache__)?(/[^/]*)\.{sys.implementation.cache_tag}[^/]*\.pyc")


class PathWatch:
    def __init__(self, request: Request) -> None:
        self.modules: set[str] = set()
        self.is_complete = True
        self._root = request["root"]
        self._files: set[str] = set()
        self._directories: set[str] = set()
        self._probes: set[str] = set()
        # Probed paths whose content matters too, if they turn out to be files.
        self._measured: set[str] = set()
        self._written: set[str] = set()
        self._descriptors: dict[int, str] = {}
        self._links: dict[str, str] = {}
        self.handlers: Handlers = {
            "open": lambda frame, args: self._opened(frame, args[0], args[2]),
            "os.listdir": self._listed,
            "os.scandir": self._listed,
            "os.chdir": self._noting(self._probes),
            "os.rename": self._noting(self._files),
            "os.link": self._noting(self._files),
            "os.symlink": self._linked,
            "sqlite3.connect": self._connected,
        }
        for name in ("stat", "lstat", "access", "readlink"):
            tap(os, name, self._probe)
        tap(os, "open", self._open)
        tap(linecache, "getlines", self._get_lines)
        tap(sys.modules["importlib._bootstrap"], "_find_spec", self._find_spec)

    def note_file(self, path: object) -> None:
        self._add(self._files, path)

    def found(self) -> dict[str, list[str]]:
        # A test that writes a missing snapshot will read it the next time.
        files = self._files | set(filter(isfile, self._measured | (self._written & self._probes)))
        kinds = {"modules": self.modules, "files": files, "directories": self._directories, "probes": self._probes}
        return {kind: sorted(paths.union(self._through_links(paths))) for kind, paths in kinds.items()}

    def _through_links(self, paths: set[str]) -> list[str]:
        """The test's own links may be gone by now."""
        targets = []
        for path in paths if self._links else ():
            link = path
            while link and link not in self._links:
                link = link.rpartition("/")[0]
            if link:
                targets.append(self._links[link] + path[len(link) :])
        return targets

    def _absolute(self, path: Any, folder: int | None = None) -> str:
        """Gives "" for a file that is open already."""
        if isinstance(path, int):
            return self._descriptors.get(path, "")
        name = fsdecode("." if path is None else path)
        if name.startswith("/"):
            return name
        return f"{getcwd() if folder in (None, -1) else self._descriptors[folder]}/{name}"

    def _add(self, paths: set[str], path: Any, folder: int | None = None) -> None:
        try:
            whole = self._absolute(path, folder)
        except (TypeError, FileNotFoundError):
            # The call fails too.
            return
        except KeyError:
            self.is_complete = False
            return
        if whole and "\0" not in whole and not is_foreign(whole := normpath(whole)):
            paths.add(whole)

    def _noting(self, paths: set[str]) -> Callable[[FrameType | None, tuple[Any, ...]], object]:
        def note(frame: FrameType | None, args: tuple[Any, ...]) -> None:
            if _READERS.is_for_test(frame):
                self._add(paths, args[0], args[2] if len(args) > 2 else None)

        return note

    def _opened(self, frame: FrameType | None, path: Any, flags: int, folder: int | None = None) -> None:
        role = _READERS.asker(frame)
        if role == "framework" or isinstance(path, int):
            return
        if flags & (os.O_WRONLY | os.O_TRUNC | os.O_EXCL):
            if role != "loader":
                self._add(self._written, path, folder)
        elif role == "loader":
            source = _source_of(fsdecode(path))
            self._add(self.modules if source.endswith(".py") else self._files, source)
        else:
            self._add(self._files, path, folder)

    def _listed(self, frame: FrameType | None, args: tuple[Any, ...]) -> None:
        if _LISTERS.is_for_test(frame):
            self.is_complete &= not isinstance(args[0], int) or args[0] in self._descriptors
            self._add(self._directories, args[0])

    def _linked(self, _: FrameType | None, args: tuple[Any, ...]) -> None:
        link = normpath(self._absolute(args[1], args[2]))
        target = fsdecode(args[0])
        self._links[link] = normpath(target if target.startswith("/") else f"{link}/../{target}")

    def _connected(self, _: FrameType | None, args: tuple[Any, ...]) -> None:
        name = fsdecode(args[0])
        if name.startswith("file:") and "mode=memory" not in name:
            from urllib.parse import unquote, urlsplit

            name = unquote(urlsplit(name).path)
        if name and not name.startswith((":memory:", "file:")):
            self._add(self._files, name)

    def _probe(self, call: Callable[..., object], /, *args: Any, **options: Any) -> object:
        __tracebackhide__ = True
        args = _with_plain_path(args)
        path = args[0] if args else options.get("path", 0)
        if type(path) is str and is_foreign(path) and ".." not in path:
            return call(*args, **options)
        if _PROBERS.is_for_test(frame := _getframe().f_back):
            self._add(self._probes, path, options.get("dir_fd"))
            if frame and call.__name__ in _MEASURERS and _sees_status(frame):
                self._add(self._measured, path, options.get("dir_fd"))
        return call(*args, **options)

    def _open(self, call: Callable[..., int], /, *args: Any, **options: Any) -> int:
        """The audit event of `os.open` lacks the folder that a name is relative to."""
        __tracebackhide__ = True
        args = _with_plain_path(args)
        given = dict(zip(("path", "flags"), args), **options)
        path, flags, folder = given.get("path", 0), given.get("flags"), given.get("dir_fd")
        if isinstance(flags, int):
            self._opened(_getframe().f_back, path, flags, folder)
        descriptor = call(*args, **options)
        try:
            self._descriptors[descriptor] = self._absolute(path, folder)
        except (KeyError, FileNotFoundError):
            self._descriptors.pop(descriptor, None)
        return descriptor

    def _get_lines(self, call: Callable[..., object], /, filename: Any, module_globals: object = None) -> object:
        """The lines may be cached from a warning, and then nothing is opened."""
        if isinstance(filename, str) and filename[:1] != "<" and _READERS.is_for_test(_getframe().f_back):
            self._add(self._files, filename)
        return call(filename, module_globals)

    def _find_spec(self, call: Callable[..., object], /, name: str, path: Any, target: object = None) -> object:
        """An import that fails would succeed once the module is written."""
        spec = call(name, path, target)
        if spec is not None or name in _OF_OTHER_SYSTEMS:
            return spec
        for folder in sys.path if path is None else path:
            if isinstance(folder, str) and is_within(self._root, f"{self._absolute(folder)}/"):
                stem = f"{folder or '.'}/{name.rpartition('.')[2]}"
                self._add(self._probes, stem)
                self._add(self._probes, f"{stem}.py")
        return spec


def _with_plain_path(args: tuple[Any, ...]) -> tuple[Any, ...]:
    """So that a path object is asked for its name only once."""
    return (fspath(args[0]), *args[1:]) if args and hasattr(type(args[0]), "__fspath__") else args


def _sees_status(frame: FrameType) -> bool:
    while ROLES[frame.f_code.co_filename] == "library" and frame.f_back:
        if frame.f_code.co_name not in _MEASURERS:
            return False
        frame = frame.f_back
    return True


def _source_of(path: str) -> str:
    cached = path.endswith(".pyc") and _BYTECODE.fullmatch(path)
    return f"{cached[1].removeprefix((sys.pycache_prefix or '').rstrip('/'))}{cached[2]}.py" if cached else path
