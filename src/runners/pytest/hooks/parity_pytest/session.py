"""The plugin that makes a pytest session run one file, as if that file alone had been named."""

from __future__ import annotations

import os
import sys
from collections.abc import Generator
from pathlib import Path
from typing import TYPE_CHECKING, TypedDict

import pytest

from .jobs import stem_of
from .overrides import override_options, silence_pytest_cov
from .protocol import Job, Setup
from .recorder import Recorder

if TYPE_CHECKING:
    from .late_fork import LateFork


class Case(TypedDict):
    name: str
    outcome: str
    durationMs: float


class FileSession:
    def __init__(self, setup: Setup, folder: str, job: Job, recorder: Recorder, late_fork: LateFork | None) -> None:
        self.job = job
        self.pid = os.getpid()
        self.cases: dict[str, Case] = {}
        self._follows_pytest_cov = setup["followsPytestCov"]
        self._folder = folder
        self._recorder = recorder
        self._late_fork = late_fork
        self._narrowed_to: Path | None = None

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_load_initial_conftests(self, early_config: pytest.Config) -> Generator[None, object, None]:
        silence_pytest_cov(early_config)
        # The file is not on the command line, where it could change which config file pytest reads.
        early_config.known_args_namespace.file_or_dir = [self.job["path"]]
        if self._follows_pytest_cov:
            self._recorder.start()
        if self._late_fork:
            self._late_fork.before_capture()
        yield

    @pytest.hookimpl(specname="pytest_load_initial_conftests", tryfirst=True)
    def pytest_load_initial_conftests_while_capturing(self) -> None:
        if self._late_fork:
            self._late_fork.after_capture()

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_cmdline_main(self, config: pytest.Config) -> Generator[None, object, None]:
        # conftest.py files are imported by now, but none of their session's hooks has run: each fork runs them all.
        if self._late_fork:
            first = self.job["selectors"]
            self.job = self._late_fork.branch()
            self.pid = os.getpid()
            if sys.argv[-len(first) :] == first:
                sys.argv[-len(first) :] = self.job["selectors"]
        stem = stem_of(self._folder, self.job)
        self._recorder.adopt(stem)
        override_options(config, f"{stem}.cache")
        config.args = list(self.job["selectors"])
        config.option.file_or_dir = list(config.args)
        config.option.pyargs = False
        if (config.invocation_params.dir / config.args[0]).is_dir():
            self._narrowed_to = Path(self.job["path"])
        yield

    @pytest.hookimpl(tryfirst=True)
    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        wanted = self._narrowed_to
        return None if wanted is None else collection_path != wanted and collection_path not in wanted.parents

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtestloop(self) -> Generator[None, object, None]:
        yield
        if self._follows_pytest_cov:
            self._recorder.stop()

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None, object, None]:
        if self._follows_pytest_cov and (
            item.get_closest_marker("no_cover") or "no_cover" in getattr(item, "fixturenames", ())
        ):
            with self._recorder.paused():
                yield
        else:
            yield

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        name = report.nodeid.partition("::")[2] or report.nodeid
        case = self.cases.setdefault(name, {"name": name, "outcome": "skip", "durationMs": 0})
        case["durationMs"] += report.duration * 1000
        if report.failed and case["outcome"] != "fail":
            case["outcome"] = "fail" if report.when == "call" else "error"
        # An expected failure did run.
        elif report.when == "call" and case["outcome"] == "skip" and (report.passed or hasattr(report, "wasxfail")):
            case["outcome"] = "pass"
