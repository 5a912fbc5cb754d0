"""Imports pytest once, finds the tests if asked to, then waits for an order and runs it.

This process never imports the project's code, so each of its forks is as good as a new process.
"""

from __future__ import annotations

import gc
import importlib
import importlib.util
import json
import os
import sys
import time
from typing import Any

from .processes import leave, run_forked
from .protocol import Order, Request, emit, is_project_code


def main(folder: str) -> None:
    request: Request = _read(os.path.join(folder, "request.json"))
    order_path = os.path.join(folder, "order.json")
    # As under `python -m pytest`.
    if getattr(sys.flags, "safe_path", False):
        del sys.path[0]
    else:
        sys.path[0] = os.getcwd()
    missing = [name for name in ("pytest", "coverage") if not _is_installed(name)]
    if missing:
        emit("missing", packages=missing)
        return

    if request["discovers"]:
        _discover(request)
        while not os.path.exists(order_path):
            time.sleep(0.004)
    order: Order = _read(order_path)
    if not order["groups"] and order["setup"]["method"] != "late-fork":
        from .report_recorder import describe_unloaded

        describe_unloaded(request, order["setup"], os.path.join(folder, "unloaded"))
        leave(0)
    if order["setup"]["method"] == "process":
        from .jobs import run_job

        leave(run_job(request, order["setup"], folder, order["groups"][0][0]))
    if not request["discovers"]:
        _preload(request)
    from .lanes import run_order

    leave(run_order(request, order, folder))


def _read(path: str) -> Any:
    with open(path, encoding="utf-8") as file:
        return json.load(file)


def _is_installed(name: str) -> bool:
    # A folder of reports named `coverage` would pass for a namespace package.
    spec = importlib.util.find_spec(name)
    return spec is not None and spec.origin is not None


def _preload(request: Request) -> str | None:
    """Imports what every job needs, and names a module of the project if that was among it."""
    before = set(sys.modules)
    gc.disable()
    import pytest  # noqa: F401

    import coverage  # noqa: F401

    from . import cases, discovery, jobs, session  # noqa: F401

    for plugin in getattr(sys.modules.get("_pytest.config"), "default_plugins", ()):
        importlib.import_module(f"_pytest.{plugin}")
    # Collections in a fork would copy these objects' pages, and pytest forces several.
    gc.freeze()
    gc.enable()
    packages = sorted(name for name in set(sys.modules) - before if "." not in name)
    files = {name: getattr(sys.modules[name], "__file__", None) or "" for name in packages}
    return next((name for name, path in files.items() if is_project_code(request, path)), None)


def _discover(request: Request) -> None:
    preloaded = _preload(request)
    from .discovery import discover

    def work() -> int:
        # A thread that waits for a fixture's teardown would never end here.
        leave(discover(request, preloaded), joins_threads=False)

    code = run_forked(work) if hasattr(os, "fork") else work()
    if code != 0:
        leave(code)
