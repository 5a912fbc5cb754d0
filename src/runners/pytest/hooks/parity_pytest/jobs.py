"""Runs one job in this process."""

from __future__ import annotations

import os
import sys
from typing import TYPE_CHECKING

from .protocol import Job, Request, Setup, emit
from .raw_recorder import RawRecorder
from .report_recorder import ReportRecorder

if TYPE_CHECKING:
    from .late_fork import LateFork


def stem_of(folder: str, job: Job) -> str:
    """What the names of a job's files start with."""
    return os.path.join(folder, str(job["id"]))


def run_job(request: Request, setup: Setup, folder: str, job: Job, late_fork: LateFork | None = None) -> int:
    """With `late_fork`, this call returns once in each of several forks, each for a job of its own."""
    recorder = RawRecorder(request, setup) if late_fork else ReportRecorder(request, setup, stem_of(folder, job))
    if not setup["followsPytestCov"]:
        recorder.start()
    # Only now, because a new process measures what pytest's own import runs.
    import pytest

    from .cases import CaseLog
    from .session import FileSession

    session = FileSession(setup, folder, job, recorder, late_fork)
    log = CaseLog()
    sys.argv = [os.path.join(os.path.dirname(pytest.__file__), "__main__.py"), *request["args"], *job["selectors"]]
    code = int(pytest.main(list(request["args"]), plugins=[session, log]))
    # A test's own fork may return here as well.
    if os.getpid() == session.pid:
        job = session.job
        if code in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED):
            recorder.save(job["id"], stem_of(folder, job))
        emit("cases", id=job["id"], cases=list(log.cases.values()), code=code)
    return code
