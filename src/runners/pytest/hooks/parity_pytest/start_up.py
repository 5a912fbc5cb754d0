"""The first steps of a process whose forks will run pytest."""

from __future__ import annotations

import contextlib
import gc
import importlib
import json
import os
import sys
import time
from collections.abc import Iterator
from typing import Any


def put_working_folder_on_path() -> None:
    """As under `python -m pytest`, it takes the place of the script's own folder."""
    sys.path[:1] = [] if getattr(sys.flags, "safe_path", False) else [os.getcwd()]


@contextlib.contextmanager
def preloading() -> Iterator[None]:
    """The body imports pytest and whatever else every fork needs. This adds pytest's own plugins."""
    gc.disable()
    yield
    for plugin in getattr(sys.modules.get("_pytest.config"), "default_plugins", ()):
        importlib.import_module(f"_pytest.{plugin}")
    # Collections in a fork would copy these objects' pages, and pytest forces several.
    gc.freeze()
    gc.enable()


def await_json(path: str, poll_seconds: float = 0.004) -> Any:
    while not os.path.exists(path):
        time.sleep(poll_seconds)
    with open(path, encoding="utf-8") as file:
        return json.load(file)
