"""Imports pytest once, finds the tests if asked to, then waits for an order and runs it.

This process never imports the project's code, so each of its forks is as good as a new process.
"""

from __future__ import annotations

import importlib.util
import os
import sys

from .processes import leave, run_forked
from .protocol import Order, Request, emit, is_project_code
from .start_up import await_json, preloading, put_working_folder_on_path


def main(folder: str) -> None:
    request: Request = await_json(os.path.join(folder, "request.json"))
    put_working_folder_on_path()
    missing = [name for name in ("pytest", "coverage") if not _is_installed(name)]
    if missing:
        emit("missing", packages=missing)
        return

    if request["discovers"]:
        _discover(request)
    order: Order = await_json(os.path.join(folder, "order.json"))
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


def _is_installed(name: str) -> bool:
    # A folder of reports named `coverage` would pass for a namespace package.
    spec = importlib.util.find_spec(name)
    return spec is not None and spec.origin is not None


def _preload(request: Request) -> str | None:
    """Imports what every job needs, and names a module of the project if that was among it."""
    before = set(sys.modules)
    with preloading():
        import pytest  # noqa: F401

        import coverage  # noqa: F401

        from . import cases, discovery, jobs, session  # noqa: F401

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
