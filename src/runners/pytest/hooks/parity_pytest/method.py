"""Reads the user's coverage settings, and picks the fastest method that is exact under them."""

from __future__ import annotations

import os
import platform
import re
import sys

import pytest
from coverage.exceptions import ConfigError

import coverage

from .protocol import Request, Setup, emit


def choose_setup(request: Request, early_config: pytest.Config, preloaded: str | None) -> Setup:
    options = early_config.known_args_namespace
    given = getattr(options, "cov_source", None) or []
    setup: Setup = {
        # A bare --cov is True.
        "source": given if given and True not in given else None,
        "configFile": getattr(options, "cov_config", True),
        "followsPytestCov": bool(given),
        "followsSubprocesses": bool(given)
        and _numbers(getattr(sys.modules.get("pytest_cov"), "__version__", "7")) < (7,),
        "usesMonitoring": False,
        "method": "late-fork",
    }
    try:
        config = coverage.Coverage(data_file=None, config_file=setup["configFile"]).config
    except (coverage.CoverageException, ConfigError) as error:
        raise pytest.UsageError(f"coverage.py: {error}") from error
    if not given and not any(
        getattr(config, key, None) for key in ("source", "source_pkgs", "source_dirs", "run_include")
    ):
        setup["source"] = request["sourceFolders"] or None

    minimum = getattr(options, "cov_fail_under", None)
    minimum = config.fail_under if minimum is None else minimum
    if minimum:
        emit(
            "notice", message=f"Parity does not apply coverage.py's fail_under of {minimum:g}. Set min_coverage_global."
        )

    if reason := _against_forking(preloaded):
        setup["method"] = "process"
        emit("notice", message=f"{reason}, so each test file runs in a new Python process.")
    elif reason := _against_raw_lines(config):
        setup["method"] = "early-fork"
        emit("notice", message=f"{reason}, so coverage.py starts and reports anew for each test file.")
    elif reason := _against_monitoring(config):
        emit("notice", message=f"{reason}, so tests run under coverage.py's slower tracer.")
    else:
        setup["usesMonitoring"] = True
    return setup


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(int(number) for number in re.findall(r"\d+", version)[:2])


def _against_forking(preloaded: str | None) -> str | None:
    if not hasattr(os, "fork"):
        return "This Python cannot fork"
    if platform.python_implementation() != "CPython":
        return f"Parity does not know {platform.python_implementation()}"
    if not (8,) <= _numbers(pytest.__version__) < (10,):
        return f"Parity does not know pytest {pytest.__version__}"
    if not (7, 6) <= _numbers(coverage.__version__) < (8,):
        return f"Parity does not know coverage.py {coverage.__version__}"
    if preloaded:
        return f"pytest itself imports the project's module {preloaded}"
    return None


def _against_raw_lines(config: object) -> str | None:
    for key in ("plugins", "concurrency", "patch"):
        values = [value for value in getattr(config, key, None) or [] if value != "thread"]
        if values:
            return f"The coverage config has {key} = {', '.join(values)}"
    if "COVERAGE_PROCESS_START" in os.environ:
        return "COVERAGE_PROCESS_START is set"
    return None


def _against_monitoring(config: object) -> str | None:
    if not hasattr(sys, "monitoring"):
        return f"Python {platform.python_version()} has no sys.monitoring"
    if getattr(config, "timid", False):
        return "The coverage config has timid = true"
    core = os.environ.get("COVERAGE_CORE") or getattr(config, "core", None)
    return None if core in (None, "sysmon") else f"The coverage core is set to {core}"
