"""The plugin that makes a pytest session run one file, as if that file alone had been named."""

from __future__ import annotations

import os
import sys
from collections.abc import Generator
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

from .customisation import has_own_ending, has_plain_start, has_plain_walk
from .jobs import Observing, stem_of
from .overrides import override_options, silence_pytest_cov
from .protocol import Job, Setup
from .recorder import Recorder

if TYPE_CHECKING:
    from .late_fork import LateFork


class FileSession:
    def __init__(
        self, setup: Setup, folder: str, job: Job, recorder: Recorder, observer: Observing, late_fork: LateFork | None
    ) -> None:
        self.job = job
        self.pid = os.getpid()
        self._follows_pytest_cov = setup["followsPytestCov"]
        self._folder = folder
        self._recorder = recorder
        self._observer = observer
        self._late_fork = late_fork
        self._forks_at_collection = False
        self._wanted: set[str] | None = None

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_load_initial_conftests(
        self, early_config: pytest.Config, parser: pytest.Parser, args: list[str]
    ) -> Generator[None, object, None]:
        silence_pytest_cov(early_config)
        ordinary = early_config.known_args_namespace.file_or_dir
        # The file is not on the command line, where it could change which config file pytest reads.
        early_config.known_args_namespace.file_or_dir = [self.job["path"]]
        if self._follows_pytest_cov:
            self._observer.before_measuring()
            self._recorder.start()
        if self._late_fork:
            self._late_fork.before_capture()
        yield
        # An option may be defined by a conftest.py that an ordinary run loads, but this file does not.
        if parser.parse_known_and_unknown_args(args)[1]:
            early_config.known_args_namespace.file_or_dir = ordinary
            early_config.pytest_load_initial_conftests(early_config)

    @pytest.hookimpl(specname="pytest_load_initial_conftests", tryfirst=True)
    def pytest_load_initial_conftests_while_capturing(self) -> None:
        if self._late_fork:
            self._late_fork.after_capture()

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_cmdline_main(self, config: pytest.Config) -> Generator[None, object, None]:
        # conftest.py files are imported by now. If one of them takes part in the session's start, each fork runs that.
        if self._late_fork and self._late_fork.decide() and has_plain_start(config):
            self._forks_at_collection = True
            override_options(config, f"{stem_of(self._folder, self.job)}.cache")
            config.option.no_header = True
        else:
            self._take_job(config)
        yield

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_collection(self, session: pytest.Session) -> Generator[None, object, None]:
        if self._forks_at_collection:
            self._take_job(session.config)
            # Restarts the clock, and prints the banner into this job's own output.
            if reporter := session.config.pluginmanager.get_plugin("terminalreporter"):
                reporter.pytest_sessionstart(session)
        # Otherwise pytest makes a node for each of the file's neighbours, which is quadratic over a large folder.
        is_folder = (session.config.invocation_params.dir / session.config.args[0]).is_dir()
        if is_folder or (self._late_fork and has_plain_walk(session.config)):
            self._wanted = {self.job["path"], *map(str, Path(self.job["path"]).parents)}
        yield

    def _take_job(self, config: pytest.Config) -> None:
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

    @pytest.hookimpl(tryfirst=True)
    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        return None if self._wanted is None else str(collection_path) not in self._wanted

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, None]:
        yield
        if self._follows_pytest_cov:
            self._recorder.stop()
            if has_own_ending(session.config):
                self._observer.miss_lines()

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None, object, None]:
        if self._follows_pytest_cov and (
            item.get_closest_marker("no_cover") or "no_cover" in getattr(item, "fixturenames", ())
        ):
            self._observer.miss_lines()
            with self._recorder.paused():
                yield
        else:
            yield
