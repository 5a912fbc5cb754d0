"""The one audit hook. Each hook is called for every event, down to `id`, and none can be removed."""

from __future__ import annotations

import sys
from collections.abc import Callable
from sys import _getframe
from types import FrameType
from typing import Any, Optional

# Is given the frame that raised an event, and the event's arguments.
Handler = Callable[[Optional[FrameType], tuple[Any, ...]], object]
# By event.
Handlers = dict[str, Handler]

_listeners: dict[str, list[Handler]] = {}
# The events that a handler could not understand.
missed: set[str] = set()


def listen(handlers: Handlers) -> None:
    if not _listeners:
        sys.addaudithook(_audit)
    for event, handler in handlers.items():
        _listeners.setdefault(event, []).append(handler)


def _audit(event: str, args: tuple[Any, ...]) -> None:
    if event in _listeners:
        try:
            for handler in _listeners[event]:
                handler(_getframe().f_back, args)
        except Exception:
            missed.add(event)
