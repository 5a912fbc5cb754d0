"""Lets pytest walk its folders, and stops it at each file: conftest.py files are imported, test modules are not."""

from __future__ import annotations

import os
from collections.abc import Generator
from pathlib import Path

import pytest

from .method import choose_setup
from .overrides import override_options, silence_pytest_cov
from .protocol import Request, Setup, emit, is_within

_NO_TESTS_COLLECTED = 5
_PYTEST_CONFIGS = ("pytest.toml", ".pytest.toml", "pytest.ini", ".pytest.ini", "pyproject.toml", "tox.ini", "setup.cfg")
_COVERAGE_CONFIGS = (".coveragerc", ".coveragerc.toml")


def discover(request: Request, preloaded: str | None) -> int:
    finder = _Finder(request, preloaded)
    code = pytest.main(list(request["args"]), plugins=[finder])
    if code not in (0, _NO_TESTS_COLLECTED) or finder.setup is None or finder.has_failed:
        return int(code) or 1
    emit("discovered", setup=finder.setup, files=list(finder.files.values()), configs=finder.configs)
    return 0


class _Finder:
    def __init__(self, request: Request, preloaded: str | None) -> None:
        self.setup: Setup | None = None
        self.files: dict[str, dict[str, object]] = {}
        self.has_failed = False
        # The files that pytest and coverage.py have read their settings from, or would if they existed.
        self.configs: list[str] = []
        self._request = request
        self._preloaded = preloaded
        self._cwd = os.getcwd()
        # By file, the `::name` endings of the arguments.
        self._endings: dict[str, list[str]] = {}
        self._folders: list[str] = []

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_load_initial_conftests(self, early_config: pytest.Config) -> Generator[None, object, None]:
        self.setup = choose_setup(self._request, early_config, self._preloaded)
        self.configs = self._configs(early_config, self.setup)
        silence_pytest_cov(early_config)
        yield

    def _configs(self, config: pytest.Config, setup: Setup) -> list[str]:
        named = [config.inipath, setup["configFile"], os.environ.get("COVERAGE_RCFILE"), *_COVERAGE_CONFIGS]
        named += [argument[1:] for argument in self._request["args"] if argument.startswith("@")]
        paths = {os.path.abspath(name) for name in named if isinstance(name, (str, Path))}
        for argument in [".", *config.known_args_namespace.file_or_dir]:
            start = Path(os.path.abspath(argument.partition("::")[0]))
            folders = [folder for folder in (start, *start.parents) if folder.is_relative_to(self._request["root"])]
            paths.update(str(folder / name) for folder in folders if folder.is_dir() for name in _PYTEST_CONFIGS)
        return sorted(paths)

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_cmdline_main(self, config: pytest.Config) -> Generator[None, object, None]:
        override_options(config, os.path.join(self._request["scratch"], "discovery-cache"))
        config.option.collectonly = True
        parts = [argument.partition("::") for argument in config.args]
        for path, separator, name in parts:
            self._endings.setdefault(os.path.normpath(os.path.join(self._cwd, path)), []).append(separator + name)
        self._folders = list(filter(os.path.isdir, self._endings))
        config.args = list(dict.fromkeys(path for path, _, _ in parts))
        yield

    @pytest.hookimpl(tryfirst=True)
    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        # A `norecursedirs` of the user's own lets pytest into hidden folders, and so to these hooks.
        return collection_path.name == ".parity" or None

    @pytest.hookimpl(tryfirst=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> pytest.CollectReport | None:
        # Before pytest 8, a package was a kind of file.
        if not isinstance(collector, pytest.File) or isinstance(collector, pytest.Package):
            return None
        path = str(collector.path)
        is_doctest = type(collector).__name__ == "DoctestModule"
        if not is_doctest or path not in self.files:
            self.files[path] = {"path": path, "isDoctest": is_doctest, "selectors": self._selectors(path, is_doctest)}
        return pytest.CollectReport(collector.nodeid, "passed", None, [])

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        self.has_failed |= report.failed
        # Only a folder can be skipped here, and then its files are never found.
        if report.skipped and isinstance(report.longrepr, tuple):
            reason = report.longrepr[2].removeprefix("Skipped: ").partition("\n")[0]
            emit("notice", message=f"pytest skips {report.nodeid}: {reason}")

    def _selectors(self, path: str, is_doctest: bool) -> list[str]:
        name = os.path.relpath(path, self._cwd)
        # pytest refuses "[" in an argument, and looks for test functions in any module that an argument names.
        if is_doctest or "[" in name or "::" in name:
            return [os.path.dirname(name.partition("[")[0].partition("::")[0]) or "."]
        # A folder among the arguments asks for the whole file, whichever of its cases are named as well.
        if any(is_within(folder, path) for folder in self._folders):
            return [name]
        return [name + ending for ending in self._endings.get(path, [""])]
