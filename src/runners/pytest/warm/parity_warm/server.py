"""Gives each order a fork of its own.

The first process has imported only pytest. Its child has also collected the test, and serves every order that it can
serve exactly. It hands the rest back.
"""

from __future__ import annotations

import gc
import json
import os
import random
import signal
import time
from collections.abc import Callable
from os import getpid  # Bound now, because a test may leave a mock in its place.
from typing import Any, NoReturn, TextIO

from parity_pytest.descriptors import send_output_to
from parity_pytest.hazards import Hazards
from parity_pytest.jobs import _pose_as_pytest
from parity_pytest.processes import fork, start_forked
from parity_pytest.protocol import emit
from parity_pytest.start_up import await_json, preloading, put_working_folder_on_path

from .swap import Swapper

# Exit codes that no test gives by accident.
_PASSED, _FAILED = 70, 71
_STATUSES = {_PASSED: "pass", _FAILED: "fail", -signal.SIGPROF: "endless"}
# A run that needs this much more processor time than one without a fault is taken to be in an endless loop.
_SLOWDOWN, _SLACK_SECONDS = 5, 1.0
_OUTPUT_BYTES = 16 * 1024


class Server:
    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._plan = self._take("plan.json")
        self._log = os.path.join(folder, "log")
        # What a whole run without a fault takes in a fork of this process.
        self._cpu_seconds = 0.0

    def serve(self) -> NoReturn:
        send_output_to(self._log)
        reader, writer = os.pipe()
        start_forked(lambda: self._collect(os.fdopen(writer, "w", buffering=1)))
        os.close(writer)
        with os.fdopen(reader) as handed_back:
            for line in handed_back:
                order, self._cpu_seconds = json.loads(line)
                self._serve_anew(order)
        emit("ready")
        while True:
            self._serve_anew(self._take("order.json"))

    def _serve_anew(self, order: Any) -> None:
        def work() -> int:
            self._limit(order)
            return self._run_pytest(lambda _: order)

        self._answer(order, start_forked(work))

    def _collect(self, hand_back: TextIO) -> int:
        hazards = Hazards(self._plan)
        swapper = Swapper(self._plan["sources"])
        seeded = random.getstate()

        def take_order(plugin: Any) -> Any:
            swapper.stop()
            if hazards.find() or plugin.descriptors.find_shared():
                os._exit(0)
            state, start_up = random.getstate(), time.process_time()
            gc.freeze()
            emit("ready")
            while True:
                order = self._take("order.json")
                swaps = swapper.swaps_for(self._plan["sources"][order["source"]]) if "source" in order else []
                if swaps is None:
                    print(json.dumps([order, start_up + self._cpu_seconds]), file=hand_back)
                elif pid := fork():
                    self._answer(order, pid)
                else:
                    hand_back.close()
                    # Python seeds `random` anew in a fork, which is right only if nothing has seeded it.
                    if state != seeded:
                        random.setstate(state)
                    for function, code in swaps:
                        function.__code__ = code
                    self._limit(order)
                    return order

        return self._run_pytest(take_order)

    def _run_pytest(self, take_order: Callable[[Any], Any]) -> int:
        import pytest

        from .plugin import WarmSession

        pid = getpid()

        def take() -> Any:
            nonlocal pid
            order = take_order(plugin)
            pid = getpid()
            return order

        plugin = WarmSession(self._plan, os.path.join(self._folder, "cache"), take)
        _pose_as_pytest([*self._plan["args"], os.path.relpath(self._plan["test"])])
        code = pytest.main(list(self._plan["args"]), plugins=[plugin])
        # A test's own fork may return here as well.
        if getpid() == pid:
            with open(os.path.join(self._folder, "details.json"), "w", encoding="utf-8") as file:
                json.dump(plugin.details, file)
        if code in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED):
            return _PASSED
        return _FAILED if plugin.has_cases else 1

    def _limit(self, order: Any) -> None:
        if "source" in order and self._cpu_seconds:
            signal.setitimer(signal.ITIMER_PROF, _SLACK_SECONDS + _SLOWDOWN * self._cpu_seconds)

    def _answer(self, order: Any, pid: int) -> None:
        _, ending, usage = os.wait4(pid, 0)
        status = _STATUSES.get(os.waitstatus_to_exitcode(ending), "broken")
        if not order:
            self._cpu_seconds = usage.ru_utime + usage.ru_stime
        with open(self._log, "r+b") as log:
            log.seek(max(0, os.path.getsize(self._log) - _OUTPUT_BYTES))
            output = "" if status == "pass" else log.read().decode(errors="replace")
            log.truncate(0)
        is_told = status in ("pass", "fail") and os.path.exists(os.path.join(self._folder, "details.json"))
        emit("answer", status=status, output=output, **(self._take("details.json") if is_told else {}))

    def _take(self, name: str) -> Any:
        path = os.path.join(self._folder, name)
        content = await_json(path, poll_seconds=0.001)
        os.remove(path)
        return content


def main(folder: str) -> None:
    with preloading():
        from . import plugin  # noqa: F401

    put_working_folder_on_path()
    Server(folder).serve()
