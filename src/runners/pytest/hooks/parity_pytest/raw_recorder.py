"""The fast way to record."""

from __future__ import annotations

import contextlib
import glob
import marshal
import os
import sys
from collections.abc import Iterator
from io import BufferedWriter, FileIO

import coverage

from .recorder import Recorder


class RawRecorder(Recorder):
    """Leaves the line numbers as the tracer saw them. The analyst then parses each source once for all jobs."""

    def _begin(self) -> None:
        sets_core = self._setup["usesMonitoring"] and "COVERAGE_CORE" not in os.environ
        if sets_core:
            os.environ["COVERAGE_CORE"] = "sysmon"
        self._coverage = coverage.Coverage(
            data_file=None, config_file=self._setup["configFile"], source=self._setup["source"], branch=False
        )
        self._coverage.set_option("run:dynamic_context", None)
        self._coverage.start()
        if sets_core:
            del os.environ["COVERAGE_CORE"]

    def adopt(self, stem: str) -> None:
        # Or a test that starts coverage.py itself would discard this collector as another process's.
        self._coverage._collector.pid = os.getpid()
        self._follow_subprocesses(f"{stem}.coverage")

    @contextlib.contextmanager
    def paused(self) -> Iterator[None]:
        # A sys.monitoring tracer that is stopped and started goes on recording, or never resumes.
        data = self._coverage._collector.data
        before = {path: set(lines) for path, lines in data.items()}
        yield
        for path, lines in data.items():
            lines.intersection_update(before.get(path, ()))
        if monitoring := getattr(sys, "monitoring", None):
            monitoring.restart_events()

    def _hand_over(self, job_id: int, stem: str) -> None:
        files = [(path, list(lines)) for path, lines in self._coverage._collector.data.copy().items()]
        if self._setup["followsSubprocesses"]:
            for data_file in glob.glob(f"{glob.escape(stem)}.coverage.*"):
                data = coverage.CoverageData(data_file)
                data.read()
                files += [(os.path.abspath(path), data.lines(path) or []) for path in data.measured_files()]
        # A test may have left a mock in place of `open`.
        with BufferedWriter(FileIO(f"{stem}.lines", "wb")) as file:
            marshal.dump((files, self._source_folders()), file)

    def _source_folders(self) -> list[str]:
        """Where coverage.py would look for files that were not loaded. It finds a package only once imported."""
        scope = self._coverage._inorout
        entries = [getattr(sys.modules.get(name), "__file__", None) or "" for name in scope.source_pkgs]
        packages = [os.path.dirname(entry) for entry in entries if entry.endswith("__init__.py")]
        return [*packages, *(scope.source_dirs if hasattr(scope, "source_dirs") else scope.source)]
