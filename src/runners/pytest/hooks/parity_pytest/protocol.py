"""What Parity and these hooks tell each other. protocol.ts is the other side."""

from __future__ import annotations

import json
import os
from typing import Literal, TypedDict

# Taken out, so that a test which runs Parity does not write to it.
_EVENTS = os.environ.pop("PARITY_EVENTS")


class Request(TypedDict):
    root: str
    scratch: str
    cache: str
    args: list[str]
    # What to measure if the user's config does not say.
    sourceFolders: list[str]
    discovers: bool


class Setup(TypedDict):
    """How to measure: decided once, while the tests are found."""

    source: list[str] | None
    configFile: str | bool
    # pytest-cov starts later and stops earlier than `coverage run`.
    followsPytestCov: bool
    # pytest-cov before 7 also measures subprocesses.
    followsSubprocesses: bool
    usesMonitoring: bool
    method: Literal["late-fork", "early-fork", "process"]


class Job(TypedDict):
    id: int
    path: str
    # What to give pytest, relative to the folder that it runs in. Folders are narrowed to `path`.
    selectors: list[str]
    isDoctest: bool


class Order(TypedDict):
    setup: Setup
    # The PARITY_WORKER_ID of each lane.
    lanes: list[int]
    # The jobs of a group load the same conftest.py files. An order without any asks for the unloaded sources.
    groups: list[list[Job]]


def append(path: str, text: str) -> None:
    """One write, so that the lines of several processes never mix."""
    descriptor = os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o666)
    try:
        os.write(descriptor, text.encode())
    finally:
        os.close(descriptor)


def emit(kind: str, **fields: object) -> None:
    append(_EVENTS, json.dumps({"type": kind, **fields}, separators=(",", ":")) + "\n")


def claim(path: str) -> bool:
    """Creates a file, and says whether this process was the one that did."""
    try:
        os.close(os.open(path, os.O_CREAT | os.O_EXCL, 0o666))
    except FileExistsError:
        return False
    return True


def is_within(folder: str, path: str) -> bool:
    return path.startswith(os.path.join(folder, ""))


def is_project_file(request: Request, path: str) -> bool:
    return is_within(request["root"], path) and not is_within(request["scratch"], path)


def is_project_code(request: Request, path: str) -> bool:
    """Whether a file is the project's own, and not a package of an environment that lies in it."""
    real = os.path.realpath(path)
    is_installed = any(part in real[len(request["root"]) :] for part in ("/lib/python3", "\\site-packages\\"))
    return os.path.isabs(path) and is_project_file(request, real) and not is_installed
