"""Gives each fork its own output and capture files, and finds any other open file that forks would share."""

from __future__ import annotations

import contextlib
import os
import stat
import tempfile

_APPEND = os.O_WRONLY | os.O_APPEND | os.O_CREAT


def send_output_to(log: str) -> None:
    _replace([1, 2], os.open(log, _APPEND, 0o666))


class Descriptors:
    def __init__(self) -> None:
        # pytest duplicates standard output and error, so a descriptor is known by its file.
        self._inherited = _open_files()
        self._log = _identity(os.fstat(1))
        self._before_capture: set[tuple[int, int]] = set()
        self._captures: set[tuple[int, int]] = set()

    def before_capture(self) -> None:
        self._before_capture = set(_open_files())

    def after_capture(self) -> None:
        opened = {file: found for file, found in _open_files().items() if file not in self._before_capture}
        self._captures = {file for file, found in opened.items() if _is_temporary(os.fstat(found[0]))}

    def find_shared(self) -> str | None:
        if all(file in self._inherited or file in self._captures for file in _open_files()):
            return None
        return "leaves a file, socket or database open"

    def renew(self, log: str) -> None:
        """Swaps the files beneath Python's objects, which a logging handler may hold on to."""
        for file, descriptors in _open_files().items():
            if file == self._log:
                _replace(descriptors, os.open(log, _APPEND | os.O_TRUNC, 0o666))
            elif file in self._captures:
                descriptor, path = tempfile.mkstemp(dir=os.path.dirname(log))
                os.remove(path)
                _replace(descriptors, descriptor)


def _identity(status: os.stat_result) -> tuple[int, int]:
    return status.st_dev, status.st_ino


def _is_temporary(status: os.stat_result) -> bool:
    return stat.S_ISREG(status.st_mode) and status.st_nlink == 0


def _open_files() -> dict[tuple[int, int], list[int]]:
    files: dict[tuple[int, int], list[int]] = {}
    for descriptor in map(int, os.listdir("/dev/fd")):
        # The listing's own descriptor is closed by now.
        with contextlib.suppress(OSError):
            status = os.fstat(descriptor)
            # Such as /dev/null and /dev/urandom, which hold no state.
            if not stat.S_ISCHR(status.st_mode):
                files.setdefault(_identity(status), []).append(descriptor)
    return files


def _replace(descriptors: list[int], source: int) -> None:
    for descriptor in descriptors:
        os.dup2(source, descriptor, inheritable=os.get_inheritable(descriptor))
    os.close(source)
