"""Reads one test, imports what it imports, and looks up the members that it uses."""

from __future__ import annotations

import ast
import importlib
import importlib.util
import inspect
import os
import pkgutil
import re
import sys
import types
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple, TypedDict

from preflight_flow import callee_of, certain_functions, certain_nodes
from preflight_members import class_lacks, members_of, module_lacks

_PATCHER = re.compile(r"(.*\.)?(patch(\.\w+)?|(set|get|has|del)attr|setitem|setdefault)")
_MOVES_IMPORTS = re.compile(r"\b(sys\.(path|modules|meta_path)|syspath_prepend|addsitedir|chdir|install_import_hook)\b")
_Names = dict[str, object]


class Absence(TypedDict):
    # "syntax", "module", "dependency" (a module that `owner` imports) or "member".
    kind: str
    line: int
    owner: str
    name: str
    known: list[str]


class _Instance(NamedTuple):
    kind: type


def check(path: str, package: str, plugins: list[str]) -> list[Absence]:
    try:
        tree = _parse(path)
    except SyntaxError as error:
        return [Absence(kind="syntax", line=error.lineno or 1, owner="", name=error.msg, known=[])]
    test = _Test(path, package, tree, [_parse(plugin) for plugin in plugins if plugin.endswith(".py")])
    names = test.check_scope(tree, {})
    for function in certain_functions(tree.body):
        test.check_scope(function, names)
    return test.absences


def _parse(path: str) -> ast.Module:
    with open(path, "rb") as file:
        return ast.parse(file.read(), path)


class _Test:
    def __init__(self, path: str, package: str, tree: ast.Module, plugins: list[ast.Module]) -> None:
        self.absences: list[Absence] = []
        self._path = path
        self._package = package
        nodes = [node for one in (tree, *plugins) for node in ast.walk(one)]
        members = [node for node in nodes if isinstance(node, ast.Attribute)]
        self._replaced = {name for node in nodes for name in _patched_by(node)}
        self._patched = self._replaced | {node.attr for node in members if not isinstance(node.ctx, ast.Load)}
        self._receivers = {node.value for node in members}
        self._callees = {node.func for node in nodes if isinstance(node, ast.Call)}
        self._handed_on = {
            node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and self._is_handed_on(node)
        }
        self._moves_imports = bool(_MOVES_IMPORTS.search(ast.unparse(tree)))
        self._fixtures_move_imports = any(_MOVES_IMPORTS.search(ast.unparse(plugin)) for plugin in plugins)
        self._are_paths_known = False

    def check_scope(self, scope: ast.Module | ast.FunctionDef | ast.AsyncFunctionDef, outer: _Names) -> _Names:
        """Gives the values of the names that the scope binds only once, over those of `outer` that it leaves alone."""
        bindings = Counter(_bound_in(scope))
        names = {name: value for name, value in outer.items() if name not in bindings}
        # A fixture may skip the case, or make a module.
        has_fixtures = not isinstance(scope, ast.Module) and (
            self._fixtures_move_imports or any(one.arg != "self" for one in scope.args.args)
        )
        self._are_paths_known = not self._moves_imports and not has_fixtures
        for node in certain_nodes(scope.body):
            bound: _Names = {}
            if isinstance(node, (ast.Import, ast.ImportFrom)):
                bound = dict(self._import(node))
            elif isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
                bound = {node.targets[0].id: self._value_of(node.value, names)}
            elif isinstance(node, ast.Attribute):
                self._check_member(node, names)
            elif isinstance(node, ast.Name) and self._is_handed_on(node) and type(names.get(node.id)) is _Instance:
                bound = {node.id: None}
            names.update({name: value for name, value in bound.items() if bindings[name] <= 1})
        return {name: one for name, one in names.items() if type(one) is not _Instance or name not in self._handed_on}

    def _is_handed_on(self, name: ast.Name) -> bool:
        """Whatever is given an instance may add to it."""
        return isinstance(name.ctx, ast.Load) and name not in self._receivers

    def _import(self, node: ast.Import | ast.ImportFrom) -> Iterator[tuple[str, object]]:
        for alias in node.names:
            if isinstance(node, ast.Import):
                module, top = self._load(alias.name, _line_of(alias, node)), alias.name.partition(".")[0]
                yield alias.asname or top, module if alias.asname or not module else sys.modules.get(top)
                continue
            module = self._load("." * node.level + (node.module or ""), node.lineno)
            if module is None or alias.name == "*":
                return
            if alias.name not in vars(module) and alias.name in members_of(module):
                self._load(f"{module.__name__}.{alias.name}", _line_of(alias, node))
            if alias.name not in self._patched and module_lacks(module, alias.name):
                self._add("member", _line_of(alias, node), module.__name__, alias.name, members_of(module))
            yield alias.asname or alias.name, vars(module).get(alias.name)

    def _load(self, name: str, line: int) -> types.ModuleType | None:
        try:
            name = importlib.util.resolve_name(name, self._package)
            if self._moves_imports and not self._patched.isdisjoint(name.split(".")):
                return None
            if name not in sys.modules and getattr(importlib.util.find_spec(name), "origin", None) == self._path:
                return None
            module = importlib.import_module(name)
            return module if isinstance(module, types.ModuleType) else None
        except ModuleNotFoundError as error:
            if error.name and self._are_paths_known:
                parent, _, last = error.name.rpartition(".")
                if not f"{name}.".startswith(f"{error.name}."):
                    self._add("dependency", line, name, error.name, [])
                else:
                    paths = getattr(sys.modules.get(parent), "__path__", []) if parent else _project_paths()
                    self._add("module", line, parent, last, [one.name for one in pkgutil.iter_modules(paths)])
        # Any other failure may come from what the test would have set up first. pytest's own are no `Exception`.
        except BaseException:
            pass
        return None

    def _value_of(self, node: ast.expr, names: _Names) -> object:
        if isinstance(node, ast.Name):
            return None if node.id in self._replaced else names.get(node.id)
        if isinstance(node, ast.Call):
            callee = self._value_of(node.func, names)
            return _Instance(callee) if issubclass(type(callee), type) and isinstance(callee, type) else None
        if not isinstance(node, ast.Attribute) or node.attr in self._patched:
            return None
        owner = self._value_of(node.value, names)
        member = vars(owner).get(node.attr) if type(owner) is types.ModuleType else None
        # A module's variable may hold something else by the time that the test reads it.
        return member if issubclass(type(member), (type, types.ModuleType)) else None

    def _check_member(self, node: ast.Attribute, names: _Names) -> None:
        owner, name = self._value_of(node.value, names), node.attr
        if owner is None or name in self._patched or name.startswith("__"):
            return
        if issubclass(type(owner), types.ModuleType) and isinstance(owner, types.ModuleType):
            if module_lacks(owner, name):
                self._add("member", node.lineno, owner.__name__, name, members_of(owner))
            return
        if inspect.getattr_static(owner, name, None) is not None and type(owner) is not _Instance:
            return
        is_class = issubclass(type(owner), type)
        kind = owner.kind if type(owner) is _Instance else owner if is_class else type(owner)
        if not isinstance(kind, type) or not (is_class or node in self._callees):
            return
        if kind.__module__ != "builtins" and class_lacks(kind, name, on_instance=not is_class):
            self._add("member", node.lineno, kind.__qualname__, name, members_of(kind))

    def _add(self, kind: str, line: int, owner: str, name: str, known: list[str]) -> None:
        self.absences.append(Absence(kind=kind, line=line, owner=owner, name=name, known=known))


def _project_paths() -> list[str]:
    return [path for path in sys.path if not path.startswith((sys.prefix + os.sep, sys.base_prefix + os.sep))]


def _line_of(alias: ast.alias, statement: ast.stmt) -> int:
    # Before Python 3.10, an alias had no line of its own.
    return getattr(alias, "lineno", statement.lineno)


def _bound_in(scope: ast.AST) -> Iterator[str]:
    for node in ast.iter_child_nodes(scope):
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            yield node.id
        elif isinstance(node, ast.arg):
            yield node.arg
        elif isinstance(node, ast.alias):
            # `import a.b` beside `import a.c` binds the same value again.
            yield node.asname or node.name
        elif isinstance(getattr(node, "name", None), str):
            yield getattr(node, "name")  # noqa: B009
        if not isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
            yield from _bound_in(node)


def _patched_by(node: ast.AST) -> Iterator[str]:
    """The names that a node mocks, asks about, or sets other than as `a.name = value`."""
    keys: list[ast.expr | None] = []
    if isinstance(node, ast.Global):
        yield from node.names
    elif isinstance(node, ast.Subscript) and not isinstance(node.ctx, ast.Load):
        keys = [node.slice]
    elif isinstance(node, ast.Call) and _PATCHER.fullmatch(callee_of(node)):
        keys = [*node.args[:2], *(key for one in node.args if isinstance(one, ast.Dict) for key in one.keys)]
        yield from (keyword.arg for keyword in node.keywords if keyword.arg)
    for key in keys:
        if isinstance(key, ast.Constant) and isinstance(key.value, str):
            yield key.value.rpartition(".")[2]
