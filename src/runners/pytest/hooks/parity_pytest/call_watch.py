"""Notes the functions that a test enters or, before Python 3.12, whether its lines can be trusted to show them."""

from __future__ import annotations

import sys
from sys import _getframe
from types import CodeType, FrameType
from typing import Any

from .audit import Handlers
from .callers import ROLES

# The numbers below it have names, and are taken first.
_TOOL = 4
_IS_FUNCTION = 1


class CallWatch:
    def __init__(self) -> None:
        self._monitoring: Any = getattr(sys, "monitoring", None)
        self._entered: dict[str, set[int]] | None = None
        self._has_missed_lines = False
        self.handlers: Handlers = {}
        if self._monitoring and self._monitoring.get_tool(_TOOL) is None:
            self._monitor()
        else:
            self.handlers = {"sys.settrace": self._traced, "_thread.start_new_thread": self._threaded}

    def _monitor(self) -> None:
        monitoring = self._monitoring
        entered = self._entered = {}
        once = monitoring.DISABLE

        def started(code: CodeType, _: int) -> object:
            file = code.co_filename
            if ROLES[file] == "project" and code.co_flags & _IS_FUNCTION:
                # pytest's cached bytecode keeps the path from before a project was moved.
                module = _getframe(1).f_globals.get("__file__")
                is_moved = isinstance(module, str) and module.endswith(f"/{file.rpartition('/')[2]}")
                entered.setdefault(str(module) if is_moved else file, set()).add(code.co_firstlineno)
            return once

        monitoring.use_tool_id(_TOOL, "parity")
        monitoring.register_callback(_TOOL, monitoring.events.PY_START, started)
        monitoring.set_events(_TOOL, monitoring.events.PY_START)

    def miss_lines(self) -> None:
        """Called when the project's code may run while coverage.py is not looking."""
        self._has_missed_lines = True

    @property
    def is_complete(self) -> bool:
        if self._entered is not None:
            return bool(self._monitoring.get_tool(_TOOL) == "parity" and self._monitoring.get_events(_TOOL))
        # Each greenlet has a stack of its own, which confuses the tracer.
        return not self._has_missed_lines and "greenlet" not in sys.modules

    def entered(self) -> dict[str, list[int]] | None:
        if self._entered is None:
            return None
        return {file: sorted(lines) for file, lines in self._entered.copy().items() if file.startswith("/")}

    def _traced(self, frame: FrameType | None, _: tuple[Any, ...]) -> None:
        """A test that starts coverage.py replaces the tracer too, so the whole stack counts."""
        while frame and ROLES[frame.f_code.co_filename] not in ("project", "package"):
            frame = frame.f_back
        self._has_missed_lines |= frame is not None

    def _threaded(self, frame: FrameType | None, _: tuple[Any, ...]) -> None:
        self._has_missed_lines |= not (frame and frame.f_code.co_filename.endswith("/threading.py"))
