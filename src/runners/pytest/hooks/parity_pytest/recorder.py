"""What the two ways of getting a job's lines out of coverage.py have in common."""

from __future__ import annotations

import contextlib
import os
import warnings
from collections.abc import Iterator
from typing import Any

from .protocol import Request, Setup
from .taps import untapped


class Recorder:
    """Starts once and stops once."""

    def __init__(self, request: Request, setup: Setup) -> None:
        self._request = request
        self._setup = setup
        self._cwd = os.getcwd()
        # The fast path reads coverage.py's private state, and is taken only for versions that are known.
        self._coverage: Any = None
        self._is_running = False

    def start(self) -> None:
        # coverage.py resolves thousands of paths as it starts.
        with _quietly(), untapped():
            self._begin()
        self._is_running = True

    def stop(self) -> None:
        if self._is_running:
            self._is_running = False
            with _quietly():
                self._coverage.stop()

    def save(self, job_id: int, stem: str) -> None:
        self.stop()
        os.chdir(self._cwd)
        if self._coverage is not None:
            with _quietly():
                self._hand_over(job_id, stem)

    def adopt(self, stem: str) -> None:
        """Called in the process that runs the job, which may be a fork of the one that started to record."""

    @contextlib.contextmanager
    def paused(self) -> Iterator[None]:
        self._coverage.stop()
        yield
        self._coverage.start()

    def _begin(self) -> None:
        raise NotImplementedError

    def _hand_over(self, job_id: int, stem: str) -> None:
        raise NotImplementedError

    def _follow_subprocesses(self, data_file: str) -> None:
        if self._setup["followsSubprocesses"]:
            config_file = os.path.join(self._cwd, str(self._setup["configFile"]))
            # What the start-up file of pytest-cov reads. A lone separator stands for the default.
            os.environ["COV_CORE_SOURCE"] = os.pathsep.join(self._setup["source"] or ["", ""])
            os.environ["COV_CORE_CONFIG"] = config_file if os.path.exists(config_file) else os.pathsep
            os.environ["COV_CORE_DATAFILE"] = data_file


@contextlib.contextmanager
def _quietly() -> Iterator[None]:
    """A file that measures nothing is normal here, and the user's filters may make a warning an error."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        yield
