"""Finds the sources that no test loads, in the same way whichever tests have run."""

from __future__ import annotations

import os
from typing import Any

from .protocol import Request, Setup


def measured_folders(request: Request, setup: Setup, config: Any) -> list[str]:
    """coverage.py finds a package that its config names only once a test has imported it."""
    given = setup["source"] or config.source or []
    folders = [*filter(os.path.isdir, given), *(getattr(config, "source_dirs", None) or [])]
    packages = [name for name in given if name not in folders] + list(getattr(config, "source_pkgs", None) or [])
    bases = [".", *(base for folder in request["sourceFolders"] for base in (folder, os.path.dirname(folder)))]
    for package in packages:
        candidates = (os.path.join(base, *package.split(".")) for base in bases)
        folders += [folder for folder in candidates if os.path.isfile(os.path.join(folder, "__init__.py"))][:1]
    return [os.path.realpath(folder) for folder in folders]
