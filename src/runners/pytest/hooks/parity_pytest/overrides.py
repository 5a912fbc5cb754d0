"""Turns off the pytest options that would skip tests, spread them over processes or collide between files."""

from __future__ import annotations

from pathlib import Path

import pytest

_OPTIONS: dict[str, object] = {
    "lf": False,
    "failedfirst": False,
    "newfirst": False,
    "stepwise": False,
    "stepwise_skip": False,
    "stepwise_reset": False,
    "usepdb": False,
    "xmlpath": None,
    # Each session empties a given folder as it starts.
    "basetemp": None,
    "numprocesses": 0,
    "dist": "no",
    "distload": False,
    "tx": [],
    "looponfail": False,
}


def silence_pytest_cov(early_config: pytest.Config) -> None:
    """pytest-cov does nothing without a source, and its options stay valid."""
    early_config.known_args_namespace.cov_source = []


def override_options(config: pytest.Config, cache_folder: str) -> None:
    for name, value in _OPTIONS.items():
        if hasattr(config.option, name):
            setattr(config.option, name, value)
    # `-o cache_dir` would be an unknown option where the cache plugin is off, and could not differ between forks.
    getattr(config, "_inicache", {})["cache_dir"] = cache_folder
    if cache := getattr(config, "cache", None):
        cache._cachedir = Path(cache_folder)
