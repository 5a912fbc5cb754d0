"""Watches the import of plugins and conftest.py files for what a fork would lose, or share with other forks."""

from __future__ import annotations

import functools
import gc
import os
import signal
import sys
import threading
from typing import Any

from . import audit
from .processes import fork, wait_for
from .protocol import Request, is_project_code

_PROCESS_EVENTS = ("subprocess.Popen", "os.system", "os.fork", "os.forkpty", "os.posix_spawn")
_EFFECTS = {
    **dict.fromkeys(_PROCESS_EVENTS, "starts a process"),
    "socket.connect": "connects to a server",
    "sqlite3.connect": "opens a database",
    "mmap.__new__": "maps memory",
}
_CHANGES = ("os.mkdir", "os.remove", "os.rename", "shutil.rmtree")
_WRITES = os.O_WRONLY | os.O_RDWR


class Hazards:
    def __init__(self, request: Request) -> None:
        self._request = request
        self._found: str | None = None
        self._written: set[str] = set()
        self._is_watching = True
        self._originals = {name: self._watch_calls(name) for name in ("getpid", "register_at_fork")}
        audit.listen({event: functools.partial(self._audit, event) for event in (*_EFFECTS, *_CHANGES, "open")})

    def find(self) -> str | None:
        """Ends the watch, and says what makes a fork inexact."""
        self._is_watching = False
        vars(os).update(self._originals)
        if threading.active_count() > 1 or _has_native_threads():
            return "starts a thread"
        timers = (signal.ITIMER_REAL, signal.ITIMER_VIRTUAL, signal.ITIMER_PROF)
        if any(signal.getitimer(timer)[0] for timer in timers) or signal.getsignal(signal.SIGCHLD) != signal.SIG_DFL:
            return "sets a timer or handles SIGCHLD"
        # These live in shared memory, with no descriptor to find.
        if "multiprocessing.synchronize" in sys.modules and _has_semaphores():
            return "makes a multiprocessing lock"
        if any(map(os.path.lexists, self._written)):
            return "writes a file or makes a folder"
        return self._found

    def _watch_calls(self, name: str) -> object:
        original = getattr(os, name)

        @functools.wraps(original)
        def watched(*args: object, **kwargs: object) -> object:
            # Libraries that call these do so in order to survive a fork.
            if self._is_watching and is_project_code(self._request, sys._getframe(1).f_code.co_filename):
                self._found = f"calls os.{name}"
            return original(*args, **kwargs)

        setattr(os, name, watched)
        return original

    def _audit(self, event: str, _: object, args: tuple[Any, ...]) -> None:
        if not self._is_watching:
            return
        if event in _EFFECTS:
            self._found = _EFFECTS[event]
        elif (event in _CHANGES or (event == "open" and args[2] & _WRITES)) and not isinstance(args[0], int):
            self._note_change(event, os.path.abspath(os.fsdecode(args[0])))

    def _note_change(self, event: str, path: str) -> None:
        if "__pycache__" in path or path.startswith(("/dev/", sys.pycache_prefix or "/dev/")):
            return
        if event in ("open", "os.mkdir"):
            if not os.path.isdir(path):
                self._written.add(path)
        elif event == "os.rename" or path not in self._written:
            self._found = "removes or renames a file"


def _has_native_threads() -> bool:
    def has_several() -> bool:
        return os.path.isdir("/proc/self/task") and len(os.listdir("/proc/self/task")) > 1

    if has_several():
        # A pool that is made for forking, such as NumPy's, ends its threads at a fork and starts them again on demand.
        pid = fork()
        if pid == 0:
            os._exit(0)
        wait_for(pid)
    return has_several()


def _has_semaphores() -> bool:
    semaphore = sys.modules["multiprocessing.synchronize"].SemLock
    return any(issubclass(type(value), semaphore) for value in gc.get_objects())
