"""Runs one job in this process."""

from __future__ import annotations

import contextlib
import importlib.util
import os
import sys
from os import getpid  # Bound now, because a test may leave a mock in its place.
from typing import TYPE_CHECKING, Protocol

from .protocol import Job, Request, Setup, emit
from .raw_recorder import RawRecorder
from .report_recorder import ReportRecorder

if sys.platform != "win32":
    from .observer import Observer

if TYPE_CHECKING:
    from .late_fork import LateFork


class Observing(Protocol):
    def before_measuring(self) -> None: ...

    def miss_lines(self) -> None: ...

    def report(self, job: Job) -> None: ...


class _Blind:
    """On Windows, Python looks at files by calls that no hook sees. Half a trace would skip tests wrongly."""

    def before_measuring(self) -> None:
        pass

    def miss_lines(self) -> None:
        pass

    def report(self, job: Job) -> None:
        emit("seen", id=job["id"], observation={}, hasNativeCode=False)


def _start_observing(request: Request) -> Observing:
    return _Blind() if sys.platform == "win32" else Observer(request)


def stem_of(folder: str, job: Job) -> str:
    """What the names of a job's files start with."""
    return os.path.join(folder, str(job["id"]))


def run_job(request: Request, setup: Setup, folder: str, job: Job, late_fork: LateFork | None = None) -> int:
    """With `late_fork`, this call returns once in each of several forks, each for a job of its own."""
    observer = _start_observing(request)
    recorder = RawRecorder(request, setup) if late_fork else ReportRecorder(request, setup, stem_of(folder, job))
    if not setup["followsPytestCov"]:
        recorder.start()
    # Only now, because a new process measures what pytest's own import runs.
    import pytest

    from .cases import CaseLog
    from .session import FileSession

    session = FileSession(setup, folder, job, recorder, observer, late_fork)
    log = CaseLog()
    _pose_as_pytest([*request["args"], *job["selectors"]])
    code = int(pytest.main(list(request["args"]), plugins=[session, log]))
    # A test's own fork may return here as well.
    if getpid() == session.pid:
        job = session.job
        if code in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED):
            recorder.save(job["id"], stem_of(folder, job))
        # A mock that a test left in place may break this. The test then has no observation, and always runs.
        with contextlib.suppress(Exception):
            observer.report(job)
        emit("cases", id=job["id"], cases=list(log.cases.values()), code=code)
    return code


def _pose_as_pytest(args: list[str]) -> None:
    """As under `python -m pytest`. Otherwise each child that multiprocessing spawns would run these hooks again."""
    spec = importlib.util.find_spec("pytest.__main__")
    assert spec and spec.origin
    sys.modules["__main__"] = importlib.util.module_from_spec(spec)
    sys.argv = [spec.origin, *args]
