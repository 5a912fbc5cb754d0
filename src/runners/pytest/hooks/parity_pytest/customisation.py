"""Says which steps of a session only well-known code takes part in, and so can be shared or cut short."""

from __future__ import annotations

import pytest

# pytest-cov and xdist are turned off.
_KNOWN = ("_pytest", "pytest_cov", "xdist", "anyio", "pytest_asyncio", "pytest_mock", "parity_pytest")
_START = ("cmdline_main", "configure", "plugin_registered", "sessionstart", "report_header", "collection")
_WALK = ("ignore_collect", "collect_file", "collect_directory", "pycollect_makemodule")


def has_plain_start(config: pytest.Config) -> bool:
    """Whether the session can start once for several files."""
    is_logging = config.pluginmanager.has_plugin("logging") and (config.option.log_file or config.getini("log_file"))
    return not is_logging and _are_known(config, _START)


def has_plain_walk(config: pytest.Config) -> bool:
    """Whether nothing would notice that a file's neighbours are left out."""
    return _are_known(config, _WALK)


def _are_known(config: pytest.Config, hooks: tuple[str, ...]) -> bool:
    return all(
        str(implementation.function.__module__).partition(".")[0] in _KNOWN
        for hook in hooks
        for implementation in getattr(config.pluginmanager.hook, f"pytest_{hook}").get_hookimpls()
    )
