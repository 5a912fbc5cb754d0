"""Tells whether a module, a class or an instance is sure to lack a member. It calls none of their code."""

from __future__ import annotations

import functools
import inspect
import pkgutil
import re
import types

_DYNAMIC = ("__getattr__", "__getattribute__")
_SETS_ANY_NAME = re.compile(r"\bsetattr\b|__setattr__|__dict__|\bvars\(|\bexec\(")
# Others add to these as a program runs.
_OPEN_MODULES = ("sys", "builtins", "__main__")


def members_of(owner: object) -> list[str]:
    if isinstance(owner, types.ModuleType):
        return [*vars(owner), *(module.name for module in pkgutil.iter_modules(vars(owner).get("__path__", [])))]
    return dir(owner)


def module_lacks(module: types.ModuleType, name: str) -> bool:
    if type(module) is not types.ModuleType or module.__name__ in _OPEN_MODULES or "__getattr__" in vars(module):
        return False
    if hasattr(module, name) or name in members_of(module):
        return False
    return not re.search(rf"\bglobal\b.*\b{name}\b|\bglobals\(\)|\bsys\.modules\b", _source_of(module) or "")


def class_lacks(kind: type, name: str, *, on_instance: bool) -> bool:
    """With `on_instance`, whether what a call of the class gives lacks it."""
    if any(name in vars(base) for base in (*kind.__mro__, *inspect.getmro(type(kind)))):
        return False
    if on_instance and (_defines(kind, *_DYNAMIC, "__new__") or _defines(type(kind), "__call__")):
        return False
    # An enum's members are in its class from Python 3.12, and behind `__getattr__` before.
    if not on_instance and _defines(type(kind), *_DYNAMIC):
        return False
    mention = re.compile(rf"""[."']{name}\b(?!\()|\b{name}\s*[:=]""")
    for base in kind.__mro__:
        if base.__module__ in ("builtins", "abc", "typing"):
            continue
        source = _source_of(base)
        if source is None or _SETS_ANY_NAME.search(source) or mention.search(_source_of(inspect.getmodule(base)) or ""):
            return False
    return True


def _defines(kind: type, *names: str) -> bool:
    bases = [base for base in kind.__mro__ if base.__module__ not in ("builtins", "typing")]
    return any(name in vars(base) for base in bases for name in names)


@functools.cache
def _source_of(thing: type | types.ModuleType | None) -> str | None:
    try:
        return None if thing is None else inspect.getsource(thing)
    except (OSError, TypeError):
        return None
