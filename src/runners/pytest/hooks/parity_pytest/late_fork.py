"""Forks a process that has imported a group's plugins and conftest.py files, once for each job of the group.

Each fork inherits the lines that those imports ran, just as a new process would have recorded them.
"""

from __future__ import annotations

import itertools
import os
import random

from .board import Board
from .descriptors import Descriptors
from .hazards import Hazards
from .processes import fork, wait_for
from .protocol import Job, Request, emit


class LateFork:
    def __init__(self, request: Request, board: Board, group: list[Job], first: Job) -> None:
        self._board = board
        self._first = first
        self._rest = group[group.index(first) + 1 :]
        self._descriptors = Descriptors()
        self._hazards = Hazards(request) if self._rest else None
        self._forks = False
        self._random_state = random.getstate()

    def before_capture(self) -> None:
        self._descriptors.before_capture()

    def after_capture(self) -> None:
        self._descriptors.after_capture()

    def decide(self) -> bool:
        """Called once the imports are done. Says whether to fork: not if forks would differ from new processes."""
        if self._hazards:
            hazard = self._hazards.find() or self._descriptors.find_shared()
            self._forks = hazard is None
            if hazard:
                emit("unshared", path=self._first["path"], reason=hazard)
        return self._forks

    def branch(self) -> Job:
        """Returns in each fork with its job, or else in this process with the first job."""
        if not self._forks:
            return self._first
        random_state = random.getstate()
        for job in itertools.chain([self._first], self._board.take(self._rest)):
            pid = fork()
            if pid == 0:
                self._descriptors.renew(self._board.log_of(job))
                # Python seeds `random` anew in a fork, which is right only if nothing has seeded it.
                if random_state != self._random_state:
                    random.setstate(random_state)
                return job
            self._board.finish(job, wait_for(pid))
        # Every fork has run the exit handlers already.
        os._exit(0)
