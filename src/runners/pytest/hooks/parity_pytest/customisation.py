"""Says which steps of a session only well-known code takes part in, and so can be shared or cut short."""

from __future__ import annotations

import sys

import pytest

from .callers import ROLES

# pytest-cov and xdist are turned off.
_KNOWN = ("_pytest", "pytest_cov", "xdist", "anyio", "pytest_asyncio", "pytest_mock", "parity_pytest")
_START = ("cmdline_main", "configure", "plugin_registered", "sessionstart", "report_header", "collection")
_WALK = ("ignore_collect", "collect_file", "collect_directory", "pycollect_makemodule")
_END = ("sessionfinish", "terminal_summary", "unconfigure")


def has_plain_start(config: pytest.Config) -> bool:
    """Whether the session can start once for several files."""
    is_logging = config.pluginmanager.has_plugin("logging") and (config.option.log_file or config.getini("log_file"))
    return not is_logging and _are_known(config, _START)


def has_plain_walk(config: pytest.Config) -> bool:
    """Whether nothing would notice that a file's neighbours are left out."""
    return _are_known(config, _WALK)


def has_own_ending(config: pytest.Config) -> bool:
    """Whether the project's code takes part in the end of the session."""
    files = (getattr(sys.modules.get(name), "__file__", None) or "" for name in _implementers(config, _END))
    return any(ROLES[file] == "project" for file in files)


def _are_known(config: pytest.Config, hooks: tuple[str, ...]) -> bool:
    return all(name.partition(".")[0] in _KNOWN for name in _implementers(config, hooks))


def _implementers(config: pytest.Config, hooks: tuple[str, ...]) -> list[str]:
    return [
        str(implementation.function.__module__)
        for hook in hooks
        for implementation in getattr(config.pluginmanager.hook, f"pytest_{hook}").get_hookimpls()
    ]
