import { deepEqual } from "node:assert/strict";
import { outlineOf } from "../../../src/syntax/outline.ts";

const CASES = [
  ["a.ts", "inspects-source", "log(error.stack)", "this.stack.push(1) // error.stack"],
  ["a.ts", "reaches-out", "import a from 'node:child_process'", "cache.fetch(1); import 'node:fs'"],
  ["a.py", "inspects-source", "inspect.getsource(f)", "inspect.signature(f)"],
  ["a.py", "reaches-out", "import subprocess", "import os, sockets"],
  ["a.php", "reaches-out", "<?php exec('a');", "<?php $pdo->exec('a');"],
  ["a.php", "filters-files", "<?php /** @covers Cart */ class A {}", "<?php // @covers Cart"],
  ["a.php", "hides-calls", "<?php class A { #[DataProvider('b')] function c() {} }", "<?php $mock->with(1);"],
  ["a.go", "reaches-out", 'package a\nimport "os/exec"', 'package a\nimport "os"'],
  ["a.go", "lists-files", "package a\nvar e = filepath.Walk(b, c)", "package a\nvar e = router.Walk(c)"],
  ["a.go", "lists-files", "package a\nfunc b(p string, i os.FileInfo, e error) error", "package a\nvar b os.FileInfo"],
  ["a.rs", "reaches-out", "use std::process::{Command};", "use clap::Command;"],
  ["A.java", "reaches-out", "class A { B b = new ProcessBuilder(); }", "class Process {}"],
  ["A.cs", "inspects-source", "class A { B b = new StackTrace(); }", "class Stack {}"],
];

Deno.test("A trait needs a sign in the code: a namesake or a comment is none", async () => {
  for (const [path, trait, sign, namesake] of CASES) {
    deepEqual((await outlineOf(path, sign)).traits, [trait], sign);
    deepEqual((await outlineOf(path, namesake)).traits, [], namesake);
  }
});
