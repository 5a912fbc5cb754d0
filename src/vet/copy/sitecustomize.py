"""Has Python import a project's copy wherever an editable install or a path entry names the original."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import spec_from_file_location
from types import ModuleType

_ORIGINAL = os.path.join(os.environ.get("PARITY_VET_ORIGINAL", os.devnull), "")
_COPY = os.environ.get("PARITY_VET_COPY", "")


def _in_copy(path: str) -> str:
    real = os.path.join(os.path.realpath(path), "")
    if not os.path.isabs(path) or not real.startswith(_ORIGINAL):
        return path
    copied = os.path.normpath(os.path.join(_COPY, real[len(_ORIGINAL) :]))
    # An environment that lies in the project is only linked.
    return copied if os.path.realpath(copied) == copied and os.path.exists(copied) else path


class _Redirect:
    """For the editable installs that bring a finder of their own. Submodules follow their package."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        spec = self._finder.find_spec(name, path, target)
        if spec and spec.origin and spec.has_location and (origin := _in_copy(spec.origin)) != spec.origin:
            return spec_from_file_location(name, origin)
        return spec

    def __init__(self, finder: PathFinder) -> None:
        self._finder = finder

    def __getattr__(self, name: str) -> object:
        return getattr(self._finder, name)


def _install() -> None:
    here = os.path.dirname(__file__)
    sys.path[:] = [_in_copy(entry) for entry in sys.path if entry != here]
    finders: list[object] = vars(sys)["meta_path"]
    for index, finder in enumerate(vars(sys)["meta_path"]):
        if "editable" in getattr(finder, "__module__", ""):
            finders[index] = _Redirect(finder)
    # This module stands in front of the user's own.
    spec = PathFinder.find_spec("sitecustomize")
    if spec and spec.loader:
        from importlib.util import module_from_spec

        sys.modules["sitecustomize"] = module = module_from_spec(spec)
        spec.loader.exec_module(module)


_install()
