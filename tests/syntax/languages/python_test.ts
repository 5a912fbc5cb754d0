import { testCodeKinds } from "../code_kinds.ts";

testCodeKinds("a.py", {
  blank: ["# note"],
  declarations: [
    '"""Doc."""',
    "from __future__ import annotations\nimport a\nfrom . import (b, c)",
    '__all__: list[str] = ["a", "b"]\n__all__ += ("c",)',
    '__all__ = "a", "b"',
    "import typing as t\nif t.TYPE_CHECKING:\n    # why\n    import a\nelse:\n    pass",
    "type A = int\n...",
    "\ufeffimport a\r\n",
  ],
  executable: [
    "a = 1",
    "def f(): ...",
    "class A: pass",
    'f"{run()}"',
    "__all__ = names()",
    "__all__ = [n for n in dir()]",
    "__all__ = a = []",
    "if a:\n    import b",
    "if TYPE_CHECKING:\n    import a\nelse:\n    run()",
    "if TYPE_CHECKING:\n    import a\nelif run():\n    pass",
    "if TYPE_CHECKING or run():\n    pass",
    "try:\n    import a\nexcept ImportError:\n    pass",
    "import a; run()",
    "import (",
  ],
});
