"""Does for all jobs at once what coverage.py's report does for one: from traced lines to covered statements."""

from __future__ import annotations

import contextlib
import hashlib
import marshal
import os
import sys
from typing import Any

from coverage.files import GlobMatcher, find_python_files, prep_patterns
from coverage.python import PythonFileReporter

import coverage

from .protocol import Request, Setup, emit, is_project_file
from .unloaded import measured_folders


class Analyst:
    def __init__(self, request: Request, setup: Setup) -> None:
        self._request = request
        self._coverage: Any = coverage.Coverage(data_file=None, config_file=setup["configFile"])
        self._coverage._init()
        config = self._coverage.config
        self._aliases = self._coverage._make_aliases()
        self._run_omit, self._omit, self._include = (
            GlobMatcher(prep_patterns(patterns)) if patterns else None
            for patterns in (config.run_omit, config.report_omit, config.report_include)
        )
        self._salt = repr((sys.version, coverage.__version__, config.exclude_list)).encode()
        self._paths: dict[str, str | None] = {}
        # By source, the statement that each line belongs to.
        self._statements: dict[str, dict[int, int]] = {}
        self._folders: set[str] = set()
        self._unloaded: list[str] = []
        os.makedirs(request["cache"], exist_ok=True)
        self._search(measured_folders(request, setup, config))

    def report(self, job_id: int, lines_file: str) -> None:
        if not os.path.exists(lines_file):
            return
        with open(lines_file, "rb") as file:
            files, folders = marshal.loads(file.read())
        os.remove(lines_file)
        covered: dict[str, set[int]] = {}
        unlisted: dict[str, list[int]] = {}
        for traced, lines in files:
            if path := self._describe(traced):
                statements = self._statements[path]
                covered.setdefault(path, set()).update([statements[line] for line in lines if line in statements])
                unlisted.setdefault(path, []).extend([line for line in lines if line not in statements])
        emit("lines", id=job_id, files={path: sorted(lines) for path, lines in covered.items()}, unlisted=unlisted)
        self._search(folders)

    def _search(self, folders: list[str]) -> None:
        for folder in set(folders) - self._folders:
            self._folders.add(folder)
            found = map(os.path.realpath, find_python_files(folder, self._coverage.config.include_namespace_packages))
            self._unloaded += [path for path in found if not (self._run_omit and self._run_omit.match(path))]

    def describe_next(self) -> bool:
        """Describes one source that no job may load, and says whether there was one."""
        if not self._unloaded:
            return False
        self._describe(self._unloaded.pop())
        return True

    def _describe(self, traced: str) -> str | None:
        """Gives the path under which a file is reported, if it is."""
        if traced not in self._paths:
            path = os.path.realpath(self._aliases.map(traced))
            is_omitted = (self._include and not self._include.match(path)) or (self._omit and self._omit.match(path))
            is_reported = not is_omitted and is_project_file(self._request, path) and self._load(path)
            self._paths[traced] = path if is_reported else None
        return self._paths[traced]

    def _load(self, path: str) -> bool:
        if path in self._statements:
            return True
        reporter = PythonFileReporter(path, self._coverage)
        try:
            self._statements[path] = self._statements_of(reporter)
        except coverage.CoverageException as error:
            # A template engine may compile Python under a template's name.
            if path.endswith(".py") and not self._coverage.config.ignore_errors:
                emit("unreadable", message=str(error))
            return False
        emit("source", path=path, executable=sorted(set(self._statements[path].values())))
        return True

    def _statements_of(self, reporter: PythonFileReporter) -> dict[int, int]:
        """Parsing is most of a report's cost, so the result is kept between runs: one entry for each path."""
        source = reporter.source()
        digest = hashlib.sha256(self._salt + source.encode(errors="replace")).digest()
        entry = os.path.join(self._request["cache"], hashlib.sha256(os.fsencode(reporter.filename)).hexdigest()[:32])
        with contextlib.suppress(OSError, EOFError, ValueError, TypeError), open(entry, "rb") as file:
            known, kept = marshal.loads(file.read())
            if known == digest:
                return dict(kept)
        executable = reporter.lines()
        statements = {
            line: first
            for line in range(1, source.count("\n") + 2)
            for first in reporter.translate_lines([line]) & executable
        }
        # A reader refuses an entry that is cut short.
        with open(entry, "wb") as output:
            marshal.dump((digest, statements), output)
        return statements
