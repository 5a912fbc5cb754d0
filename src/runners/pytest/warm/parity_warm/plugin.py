"""The plugin that makes a pytest session run some cases of one file, up to the first failure."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Generator
from pathlib import Path
from types import FrameType
from typing import Any, TypedDict

import pytest
from parity_pytest.descriptors import Descriptors
from parity_pytest.overrides import override_options, silence_pytest_cov

from .swap import real_path


class Plan(TypedDict):
    """What holds for a whole process. Paths are absolute."""

    root: str
    scratch: str
    args: list[str]
    test: str
    sources: list[str]


class Order(TypedDict, total=False):
    # The index of the source that has a fault on disk.
    source: int
    cases: list[int]
    probes: bool


class WarmSession:
    def __init__(self, plan: Plan, cache: str, take_order: Callable[[], Order]) -> None:
        """`take_order` is called once the cases are collected."""
        self.descriptors = Descriptors()
        self.has_cases = False
        # What the answer holds beside its status.
        self.details: dict[str, object] = {}
        self._plan = plan
        self._cache = cache
        self._take_order = take_order
        self._numbers = {real_path(source): number for number, source in enumerate(plan["sources"])}
        self._indexes: dict[pytest.Item, int] = {}
        self._case_ms: list[float] = []
        self._reach: dict[str, list[int]] = {}

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_load_initial_conftests(self, early_config: pytest.Config) -> Generator[None, object, None]:
        silence_pytest_cov(early_config)
        # The file is not on the command line, where it could change which config file pytest reads.
        early_config.known_args_namespace.file_or_dir = [self._plan["test"]]
        self.descriptors.before_capture()
        yield

    @pytest.hookimpl(specname="pytest_load_initial_conftests", tryfirst=True)
    def pytest_load_initial_conftests_while_capturing(self) -> None:
        self.descriptors.after_capture()

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_cmdline_main(self, config: pytest.Config) -> Generator[None, object, None]:
        override_options(config, self._cache)
        config.args = [self._plan["test"]]
        # Other styles of traceback parse each source that they quote.
        vars(config.option).update(file_or_dir=list(config.args), pyargs=False, maxfail=1, tbstyle="native")
        yield

    @pytest.hookimpl(tryfirst=True)
    def pytest_ignore_collect(self, collection_path: Path) -> bool:
        return not Path(self._plan["test"]).is_relative_to(collection_path)

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, None]:
        if not session.testsfailed:
            order = self._take_order()
            self._indexes = {item: index for index, item in enumerate(session.items)}
            if order.get("probes"):
                self.details["probe"] = {"caseMs": self._case_ms, "reach": self._reach}
            if "cases" in order:
                session.items = [session.items[index] for index in order["cases"] if index < len(session.items)]
        yield

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, object, None]:
        self.has_cases = True
        if "probe" not in self.details:
            yield
            if item.session.testsfailed:
                self.details.setdefault("failedCase", self._indexes.get(item, -1))
            return
        lines: set[str] = set()

        def trace(frame: FrameType, _event: str, _argument: object) -> Any:
            number = self._numbers.get(real_path(frame.f_code.co_filename))
            if number is None:
                return None
            lines.add(f"{number}:{frame.f_lineno}")
            return trace

        since = time.perf_counter()
        sys.settrace(trace)
        yield
        sys.settrace(None)
        self._case_ms.append((time.perf_counter() - since) * 1000)
        for line in lines:
            self._reach.setdefault(line, []).append(self._indexes.get(item, -1))
