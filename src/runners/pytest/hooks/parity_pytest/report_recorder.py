"""The way to record that works under any settings."""

from __future__ import annotations

import hashlib
import json
import os
from typing import Any

import coverage

from .protocol import Request, Setup, claim, emit, is_project_file
from .recorder import Recorder
from .unloaded import measured_folders


class ReportRecorder(Recorder):
    """Uses the public API alone: data files, `combine` and a report."""

    def __init__(self, request: Request, setup: Setup, stem: str) -> None:
        super().__init__(request, setup)
        self._data_file = f"{stem}.coverage"

    def _open(self, data_suffix: bool | None) -> coverage.Coverage:
        config_file, source = self._setup["configFile"], self._setup["source"]
        return coverage.Coverage(self._data_file, data_suffix, config_file=config_file, source=source)

    def _begin(self) -> None:
        # Subprocesses that the config follows write here too.
        os.environ["COVERAGE_FILE"] = self._data_file
        self._follow_subprocesses(self._data_file)
        self._coverage = self._open(data_suffix=True)
        self._coverage.start()

    def _hand_over(self, job_id: int, stem: str) -> None:
        self._coverage.save()
        combined = self._open(data_suffix=None)
        combined.combine()
        data = combined.get_data()
        wanted = [path for path in data.measured_files() if data.lines(path) or self._is_first_to_list(path)]
        covered, unlisted = {}, {}
        traced = {os.path.realpath(path): path for path in wanted}
        for name, entry in _report(combined, wanted, f"{stem}.json").items():
            path = os.path.realpath(name)
            if not is_project_file(self._request, path):
                continue
            missing = set(entry["missing_lines"])
            executable = sorted(missing.union(entry["executed_lines"]))
            # Older versions list executed lines that are not statements.
            if len(executable) != entry["summary"]["num_statements"]:
                executable = combined.analysis2(name)[1]
            emit("source", path=path, executable=executable)
            covered[path] = [line for line in executable if line not in missing]
            unlisted[path] = sorted(set(data.lines(traced.get(path, path)) or []).difference(executable))
        emit("lines", id=job_id, files=covered, unlisted=unlisted)

    def _is_first_to_list(self, path: str) -> bool:
        """One job is enough to parse a source that is not loaded."""
        return claim(os.path.join(self._request["scratch"], "listed-" + hashlib.sha256(path.encode()).hexdigest()))


def describe_unloaded(request: Request, setup: Setup, stem: str) -> None:
    """Measures a run of nothing, whose report lists the sources that no job has."""
    config = coverage.Coverage(data_file=None, config_file=setup["configFile"]).config
    if folders := measured_folders(request, setup, config):
        recorder = ReportRecorder(request, {**setup, "source": folders}, stem)
        recorder.start()
        recorder.save(-1, stem)


def _report(combined: coverage.Coverage, paths: list[str], outfile: str) -> dict[str, Any]:
    if not paths:
        return {}
    try:
        combined.json_report(paths, outfile=outfile)
    except coverage.CoverageException as error:
        if "No data to report" in str(error):
            return {}
        raise
    with open(outfile, encoding="utf-8") as file:
        files: dict[str, Any] = json.load(file)["files"]
    os.remove(outfile)
    return files
