"""Notes the processes that a test starts and the hosts that it reaches."""

from __future__ import annotations

import _posixsubprocess
import re
import weakref
from collections.abc import Callable
from os import fsdecode, uname
from sys import _getframe
from types import FrameType
from typing import Any

from .audit import Handlers
from .callers import Callers
from .taps import tap

# What an installed package learns from these is a fact about the machine, not about the project.
_ENQUIRY = re.compile(
    r"(/bin/sh -c )?([\w/]*/)?(uname|lscpu|ldconfig|sysctl|nproc|getconf|sw_vers|lsb_release|hostname|fc-list)"
    r"( [\w=.%:-]+)*"
)
# These ask for the same facts.
_CALLERS = Callers(r"/(platform|uuid|ctypes/util)\.py:")
_LOCAL = re.compile(r"|localhost|127\.[\d.]+|0\.0\.0\.0|::1?|::ffff:127\.[\d.]+")


class OutsideWatch:
    def __init__(self) -> None:
        self.processes: set[str] = set()
        self.connections: set[str] = set()
        # Sockets that were bound, until their address is known: the system may choose the port.
        self._binding: set[weakref.ref[Any]] = set()
        self._own: set[object] = set()
        self._host = uname().nodename
        self.handlers: Handlers = {
            "subprocess.Popen": lambda frame, args: self._started(frame, args[1]),
            "os.posix_spawn": lambda frame, args: self._started(frame, args[1]),
            "os.exec": lambda frame, args: self._started(frame, args[1]),
            "os.system": lambda frame, args: self._started(frame, ["/bin/sh", "-c", args[0]]),
            "os.fork": lambda frame, _: self._started(frame, ["fork"]),
            "os.forkpty": lambda frame, _: self._started(frame, ["fork"]),
            "cpython.PyInterpreterState_New": lambda frame, _: self._started(frame, ["subinterpreter"]),
            "socket.bind": self._bound,
            # TLS takes over the descriptor of a listening socket.
            "socket.__new__": lambda _, __: self._learn_addresses(),
            **dict.fromkeys(("socket.connect", "socket.sendto", "socket.sendmsg"), self._reached),
            **dict.fromkeys(("socket.getaddrinfo", "socket.gethostbyname"), self._resolved),
        }
        tap(_posixsubprocess, "fork_exec", self._fork_exec)

    def _fork_exec(self, call: Callable[..., object], /, *args: Any) -> object:
        """multiprocessing starts its children with this."""
        self._started(_getframe().f_back, args[0])
        return call(*args)

    def _started(self, frame: FrameType | None, command: Any) -> None:
        role = _CALLERS.asker(frame)
        words = [fsdecode(word) for word in command or ["process"]]
        if role != "framework" and not (role == "package" and _ENQUIRY.fullmatch(" ".join(words))):
            # A whole command line may be given in place of a program.
            self.processes.add(words[0].partition(" ")[0].rpartition("/")[2])

    def _bound(self, _: FrameType | None, args: tuple[Any, ...]) -> None:
        if hasattr(args[0], "__weakref__"):
            self._binding.add(weakref.ref(args[0]))

    def _learn_addresses(self) -> None:
        for reference in list(self._binding):
            socket = reference()
            if socket is None or socket.fileno() < 0:
                self._binding.discard(reference)
            # Another thread may not have finished binding.
            elif (address := socket.getsockname()) and (not isinstance(address, tuple) or address[1]):
                self._own.add(self._endpoint(socket, address))
                self._binding.discard(reference)

    def _endpoint(self, socket: Any, address: Any) -> tuple[object, str, object]:
        host, port = address[:2] if isinstance(address, tuple) else ("", fsdecode(address))
        return socket.type, "localhost" if self._is_local(host) else _text(host), port

    def _is_local(self, host: object) -> bool:
        return host == self._host or _LOCAL.fullmatch(_text(host)) is not None

    def _reached(self, frame: FrameType | None, args: tuple[Any, ...]) -> None:
        if args[1] is not None and _CALLERS.asker(frame) != "framework":
            self._learn_addresses()
            endpoint = self._endpoint(*args[:2])
            if endpoint not in self._own:
                self.connections.add(endpoint[1])

    def _resolved(self, frame: FrameType | None, args: tuple[Any, ...]) -> None:
        """A test may pass because a name is unknown, and then never connects."""
        if args[0] is not None and not self._is_local(args[0]) and _CALLERS.asker(frame) != "framework":
            self.connections.add(_text(args[0]))


def _text(host: object) -> str:
    return host.decode(errors="replace") if isinstance(host, bytes) else str(host)
