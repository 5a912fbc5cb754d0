"""Forks, and ends them as the interpreter would."""

from __future__ import annotations

import atexit
import contextlib
import os
import sys
import threading
import traceback
import warnings
from collections.abc import Callable
from typing import NoReturn


def fork() -> int:
    flush()
    with warnings.catch_warnings():
        # Threads were looked for already, and the user's filters may make this warning an error.
        warnings.simplefilter("ignore", DeprecationWarning)
        return os.fork()


def start_forked(work: Callable[[], int]) -> int:
    pid = fork()
    if pid == 0:
        code = 1
        try:
            code = work()
        except BaseException:
            traceback.print_exc()
        finally:
            leave(code)
    return pid


def run_forked(work: Callable[[], int]) -> int:
    return wait_for(start_forked(work))


def wait_for(pid: int) -> int:
    """Gives the exit code as a shell would."""
    code = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
    return code if code >= 0 else 128 - code


def flush() -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        with contextlib.suppress(OSError, ValueError):
            if stream is not None:
                stream.flush()


def leave(code: int, *, joins_threads: bool = True) -> NoReturn:
    """Exits with the steps that a program can observe, but without freeing every object."""
    try:
        if joins_threads:
            vars(threading)["_shutdown"]()
        atexit._run_exitfuncs()
        flush()
    finally:
        os._exit(code)
