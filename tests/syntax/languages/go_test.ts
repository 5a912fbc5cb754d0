import { testCodeKinds } from "../code_kinds.ts";

testCodeKinds("a.go", {
  blank: ["// note"],
  declarations: [
    "package a\n",
    'package a\nimport "errors"\ntype A interface{ F() }\nconst B = 1\nvar C = errors.New("c")\nvar D func()\n',
    "package a\nfunc inAssembly()\n",
  ],
  executable: [
    "package a\nfunc f() {}\n",
    "package a\nfunc (a A) F() int { return 1 }\n",
    "package a\nvar a = []A{{F: func() { run() }}}\n",
    "package a\ntype {",
  ],
});
