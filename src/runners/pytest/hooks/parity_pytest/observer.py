"""Gathers what a job does beside executing lines. A fork inherits what was seen before it, as its own."""

from __future__ import annotations

import sys
from typing import Any

from . import audit
from .call_watch import CallWatch
from .callers import ROLES, is_foreign
from .outside_watch import OutsideWatch
from .path_watch import PathWatch
from .protocol import Job, Request, emit
from .variable_watch import VariableWatch

# Modules whose C code opens files by path, which nothing here can see.
_HIDDEN_READERS = """pandas pyarrow polars duckdb lxml h5py netCDF4 tables cv2 osgeo fiona pyogrio rasterio torch
    tensorflow onnxruntime safetensors tokenizers sentencepiece xgboost lightgbm soundfile av pymupdf fitz pygit2 apsw
    lmdb pygame PyQt5 PyQt6 PySide2 PySide6 PIL._imagingft _tkinter _dbm _gdbm"""
# Those whose C code connects to servers.
_HIDDEN_CLIENTS = "psycopg psycopg2 MySQLdb mariadb pyodbc pymssql oracledb grpc pycurl zmq confluent_kafka uvloop"


class Observer:
    """Starts watching as it is made, and cannot be stopped."""

    def __init__(self, request: Request) -> None:
        # A start-up file, such as sitecustomize.py, may have run the project's code already.
        files = (getattr(module, "__dict__", {}).get("__file__") for module in list(sys.modules.values()))
        self._early = [file for file in files if isinstance(file, str) and not is_foreign(file)]
        root = f"{request['root']}/"
        self._is_complete = not is_foreign(root) and not any(file.startswith(root) for file in self._early)
        self._has_native_code = False
        self._unmeasured: list[str] = []
        self._paths = PathWatch(request)
        self._variables = VariableWatch()
        self._outside = OutsideWatch()
        self.calls = CallWatch()
        audit.listen({**self._paths.handlers, **self._outside.handlers, **self.calls.handlers})
        audit.listen({"import": self._imported, "ctypes.dlopen": self._opened_library})

    def _imported(self, _: object, args: tuple[Any, ...]) -> None:
        """The event names a file only for an extension module."""
        if args[1]:
            self._has_native_code |= ROLES[args[1]] in ("project", "package")
            self._paths.note_file(args[1])

    def _opened_library(self, _: object, args: tuple[Any, ...]) -> None:
        if args[0]:
            self._has_native_code = True
            if "/" in str(args[0]):
                self._paths.note_file(args[0])

    def before_measuring(self) -> None:
        self._unmeasured = sorted(self._paths.modules)

    def miss_lines(self) -> None:
        self.calls.miss_lines()

    def report(self, job: Job) -> None:
        seen = self._paths.found()
        # pytest reads doctests, and any other test that is no module, as text.
        is_text = job["isDoctest"] or not job["path"].endswith(".py")
        seen["files"] += [*self._early, *([job["path"]] if is_text else [])]
        entered = self.calls.entered()
        is_complete = self._is_complete and not audit.missed
        traces = {
            "modules": is_complete,
            "reads": is_complete and self._paths.is_complete and not _loaded(_HIDDEN_READERS),
            "calls": is_complete and self.calls.is_complete,
        }
        observation = {
            **seen,
            "traces": [trace for trace, is_whole in traces.items() if is_whole],
            "variables": sorted(self._variables.names),
            "copiesEnvironment": self._variables.is_copied,
            "processes": sorted(self._outside.processes),
            "connections": sorted(self._outside.connections.union(_loaded(_HIDDEN_CLIENTS))),
            **({"unmeasured": self._unmeasured} if entered is None else {"entered": entered}),
        }
        emit("seen", id=job["id"], observation=observation, hasNativeCode=self._has_native_code)


def _loaded(names: str) -> list[str]:
    return [name for name in names.split() if sys.modules.get(name) is not None]
