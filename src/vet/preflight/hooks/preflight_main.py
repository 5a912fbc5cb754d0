"""Checks tests without running them, with the import paths that pytest gives each.

The arguments are a request file and a file to append findings to. Each folder gets a process of its own, because
two folders may each have a module of the same name.
"""

from __future__ import annotations

import json
import os
import signal
import subprocess
import sys
import threading
from typing import Any

import pytest
from preflight_check import check

# An import that takes longer ends its fork, and the run of the test itself then shows what is wrong.
_SECONDS_PER_TEST = 60
_timers: list[threading.Timer] = []


def _limit_time() -> None:
    if hasattr(signal, "alarm"):
        signal.alarm(_SECONDS_PER_TEST)
        return
    if _timers:
        _timers.pop().cancel()
    _timers.append(timer := threading.Timer(_SECONDS_PER_TEST, os._exit, [1]))
    timer.start()


class _Checker:
    def __init__(self, tests: list[str], answer: str) -> None:
        self._tests = tests
        self._answer = answer

    @pytest.hookimpl(tryfirst=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> pytest.CollectReport | None:
        # Before pytest 8, a package was a kind of file.
        if not isinstance(collector, pytest.File) or isinstance(collector, pytest.Package):
            return None
        path = str(collector.path)
        if path in self._tests:
            self._tests.remove(path)
            _limit_time()
            self._check(path, collector.config)
            if not self._tests:
                # At the end of a session, plugins would write their reports.
                os._exit(0)
        return pytest.CollectReport(collector.nodeid, "passed", None, [])

    def _check(self, path: str, config: pytest.Config) -> None:
        base, package = os.path.dirname(path), ""
        while os.path.isfile(os.path.join(base, "__init__.py")) and os.path.basename(base).isidentifier():
            base, package = os.path.dirname(base), f"{os.path.basename(base)}.{package}".rstrip(".")
        mode = config.getoption("importmode")
        if mode == "prepend":
            sys.path.insert(0, base)
        elif mode == "append" or package:
            sys.path.append(base)
        files = (getattr(plugin, "__file__", None) for plugin in config.pluginmanager.get_plugins())
        plugins = [file for file in files if isinstance(file, str) and "site-packages" not in file]
        with open(self._answer, "a", encoding="utf-8") as answer:
            answer.write(json.dumps({"test": path, "absences": check(path, package, plugins)}) + "\n")


def _check_folder(tests: list[str], request: Any, answer: str) -> None:
    _limit_time()
    # pytest refuses "[" in an argument.
    paths = [os.path.dirname(test) if "[" in test else test for test in tests]
    options = ["--collect-only", "--capture=sys", "--assert=plain", "-o", f"cache_dir={request['cache']}"]
    pytest.main([*request["args"], *options, *paths], plugins=[_Checker(tests, answer)])


def main(request_path: str, answer: str, only: str = "") -> None:
    with open(request_path, encoding="utf-8") as file:
        request = json.load(file)
    # As under `python -m pytest`.
    sys.path[0] = os.getcwd()
    for index, tests in enumerate(request["folders"]):
        if only and only != str(index):
            continue
        if not only and not hasattr(os, "fork"):
            subprocess.run([sys.executable, __file__, request_path, answer, str(index)], check=False)
            continue
        child = 0 if only else os.fork()
        if child == 0:
            try:
                _check_folder(tests, request, answer)
            finally:
                os._exit(0)
        os.waitpid(child, 0)


if __name__ == "__main__":
    main(*sys.argv[1:])
