"""The plugin that notes how each case ended."""

from __future__ import annotations

from typing import TypedDict

import pytest


class Case(TypedDict):
    name: str
    outcome: str
    durationMs: float


class CaseLog:
    def __init__(self) -> None:
        self.cases: dict[str, Case] = {}

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        name = report.nodeid.partition("::")[2] or report.nodeid
        case = self.cases.setdefault(name, {"name": name, "outcome": "skip", "durationMs": 0})
        case["durationMs"] += report.duration * 1000
        if report.failed and case["outcome"] != "fail":
            case["outcome"] = "fail" if report.when == "call" else "error"
        # An expected failure did run.
        elif report.when == "call" and case["outcome"] == "skip" and (report.passed or hasattr(report, "wasxfail")):
            case["outcome"] = "pass"
