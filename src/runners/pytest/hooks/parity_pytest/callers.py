"""Says on whose behalf something is done, so that what pytest does for itself is no input of a test."""

from __future__ import annotations

import os
import re
import sys
from types import FrameType
from typing import Literal

# "library" only serves its caller, as most of the standard library does.
Role = Literal["project", "package", "framework", "loader", "library"]

_HOOKS = os.path.join(os.path.dirname(os.path.dirname(__file__)), "")
_STANDARD = os.path.join(os.path.dirname(os.__file__), "")
_FOREIGN = (_STANDARD, _HOOKS, "/dev/", "/proc/", *(path for path in sys.path if re.search(r"/python\w+\.zip$", path)))
_INSTALLED = re.compile(r".*/(?:site|dist)-packages/(.*)")
_PACKAGE_ROLES: tuple[tuple[re.Pattern[str], Role], ...] = (
    (re.compile(r"_pytest/assertion/rewrite\.py"), "loader"),
    # The parts of pytest that a test calls.
    (re.compile(r"_pytest/(_py/|(legacypath|monkeypatch|pytester|python_api|raises|recwarn)\.py)"), "library"),
    (re.compile(r"(_pytest|pluggy|iniconfig|coverage|pytest_cov|xdist|execnet)/"), "framework"),
)
_LOADERS = re.compile(r"importlib[./]_bootstrap")
# A loader also reads data and source text for others.
_LOADER_SERVICES = ("get_data", "get_source")


class _Roles(dict[str, Role]):
    def __missing__(self, file: str) -> Role:
        role: Role = "project"
        if file.startswith(_HOOKS):
            role = "framework"
        elif installed := _INSTALLED.match(file):
            role = next((found for pattern, found in _PACKAGE_ROLES if pattern.match(installed[1])), "package")
        elif file.startswith((_STANDARD, "<frozen ")):
            role = "loader" if _LOADERS.search(file) else "library"
        self[file] = role
        return role


# By the name of a file of code.
ROLES = _Roles()


def is_foreign(path: str) -> bool:
    """Whether a file belongs to Python, to an installed package or to these hooks."""
    return path.startswith(_FOREIGN) or "/site-packages/" in path or "/dist-packages/" in path


class Callers:
    """Finds the nearest frame that acts for itself. So do the library functions that `selfish` finds in FILE:NAME."""

    def __init__(self, selfish: str = "^$") -> None:
        self._selfish = re.compile(selfish)
        self._roles: dict[tuple[str, str], Role] = {}

    def asker(self, frame: FrameType | None) -> Role:
        while frame is not None:
            code = frame.f_code
            function = code.co_filename, code.co_name
            role = self._roles.get(function) or self._roles.setdefault(function, self._role_of(*function))
            if role != "library":
                return role
            frame = frame.f_back
        # A pool's thread, which was handed a library function.
        return "project"

    def is_for_test(self, frame: FrameType | None) -> bool:
        return self.asker(frame) in ("project", "package")

    def _role_of(self, file: str, name: str) -> Role:
        role = ROLES[file]
        if role == "library" and self._selfish.search(f"{file}:{name}"):
            return "framework"
        return "library" if role == "loader" and name in _LOADER_SERVICES else role
