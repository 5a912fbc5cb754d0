"""Finds the parts of a test's syntax tree that are sure to run, and whose errors nothing expects."""

from __future__ import annotations

import ast
import importlib.util
import re
from collections.abc import Iterator
from typing import Union

Function = Union[ast.FunctionDef, ast.AsyncFunctionDef]

# Any other decorator may skip the case, or expect it to fail.
_PLAIN_DECORATOR = re.compile(
    r"(.*\.)?(parametrize|asyncio|anyio|trio|usefixtures|filterwarnings|timeout|django_db|fixture|patch(\.\w+)?"
    r"|freeze_time|given|settings|example|staticmethod|classmethod)"
)
_EXPECTS_ERRORS = re.compile(r"raises|suppress|fail|expect|error|ignor", re.IGNORECASE)
_LEAVES = re.compile(r"(.*\.)?(skip(_\w+)?|skipTest|importorskip|xfail|exit)")
_CONDITIONAL = (ast.If, ast.IfExp, ast.While, ast.Assert)
_LAZY = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda, ast.GeneratorExp)


def callee_of(node: ast.AST) -> str:
    """The source of what a call calls, or of a decorator that is no call."""
    return ast.unparse(node.func if isinstance(node, ast.Call) else node)


def certain_nodes(statements: list[ast.stmt]) -> Iterator[ast.AST]:
    """The nodes in the order in which they run, up to the first statement that may leave."""
    for statement in statements:
        if may_leave(statement) and not isinstance(statement, ast.Return):
            return
        yield from _certain_parts(statement)
        if isinstance(statement, ast.Return):
            return


def certain_functions(statements: list[ast.stmt]) -> Iterator[Function]:
    """The cases that nothing skips, and the set-up of such cases."""
    if not all(map(_is_plain_mark, statements)):
        return
    is_set_up_used = not any(_may_be_skipped(node) for statement in statements for node in ast.walk(statement))
    for node in statements:
        if may_leave(node):
            return
        if not isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)) or _may_be_skipped(node):
            continue
        if isinstance(node, ast.ClassDef):
            # A base class may skip, or be only a template for others.
            bases = [ast.unparse(base) for base in node.bases if ast.unparse(base) != "object"]
            is_collected = all(base.endswith("TestCase") for base in bases) if bases else node.name.startswith("Test")
            if is_collected and not any(map(_set_up_may_leave, node.body)):
                yield from certain_functions(node.body)
        elif node.name.startswith("test") or (is_set_up_used and _is_set_up(node)):
            yield node


def may_leave(node: ast.AST) -> bool:
    if isinstance(node, (ast.Return, ast.Raise, ast.Continue, ast.Break)):
        return True
    # What a handler calls may skip the test, as after an optional import.
    if isinstance(node, ast.ExceptHandler) and any(isinstance(one, ast.Expr) for one in node.body):
        return True
    if isinstance(node, ast.Call) and _LEAVES.fullmatch(callee_of(node)) and not _imports_what_is_there(node):
        return True
    return not isinstance(node, _LAZY) and any(map(may_leave, ast.iter_child_nodes(node)))


def _imports_what_is_there(call: ast.Call) -> bool:
    name = getattr(call.args[0], "value", None) if len(call.args) == 1 and not call.keywords else None
    if not callee_of(call).endswith("importorskip") or not isinstance(name, str) or not name.isidentifier():
        return False
    return importlib.util.find_spec(name) is not None


def _certain_parts(node: ast.AST) -> Iterator[ast.AST]:
    parts: list[ast.AST]
    if isinstance(node, _LAZY) or getattr(node, "handlers", None) or type(node).__name__ in ("Match", "TypeAlias"):
        return
    if isinstance(node, _CONDITIONAL):
        parts = [node.test]
    elif isinstance(node, ast.BoolOp):
        parts = [node.values[0]]
    elif isinstance(node, (ast.ListComp, ast.SetComp, ast.DictComp)):
        parts = [node.generators[0].iter]
    elif isinstance(node, ast.AnnAssign):
        parts = [node.value] if node.value else []
    elif isinstance(node, (ast.With, ast.AsyncWith)) and _EXPECTS_ERRORS.search(
        " ".join(callee_of(item.context_expr) for item in node.items)
    ):
        parts = [node.items[0]]
    else:
        parts = list(ast.iter_child_nodes(node))
    yield node
    for part in parts:
        yield from _certain_parts(part)


def _may_be_skipped(node: ast.AST) -> bool:
    decorators: list[ast.expr] = getattr(node, "decorator_list", [])
    return not all(
        _PLAIN_DECORATOR.fullmatch(callee_of(one)) and "marks=" not in ast.unparse(one) for one in decorators
    )


def _is_plain_mark(node: ast.stmt) -> bool:
    if not isinstance(node, ast.Assign) or ast.unparse(node.targets[0]) not in ("pytestmark", "__test__"):
        return True
    marks = node.value.elts if isinstance(node.value, (ast.List, ast.Tuple)) else [node.value]
    return all(_PLAIN_DECORATOR.fullmatch(callee_of(mark)) for mark in marks)


def _is_set_up(node: Function) -> bool:
    return node.name.lower().startswith("setup") or any("fixture" in callee_of(one) for one in node.decorator_list)


def _set_up_may_leave(node: ast.stmt) -> bool:
    return isinstance(node, ast.FunctionDef) and _is_set_up(node) and "skip" in ast.unparse(node).lower()
