import { testCodeKinds } from "../code_kinds.ts";

testCodeKinds("a.php", {
  blank: ["<?php", "<?php // note\n?>\n", "\ufeff<?php\r\n"],
  declarations: [
    "<?php declare(strict_types=1); namespace A; use B\\C;",
    "<?php interface A { const B = 1; function f(); }",
    "<?php namespace A { final class B extends \\Exception {} }",
    "<?php abstract class A { use T; const B = [1]; public $c = 1; abstract function f(); }",
    "<?php enum A: int { case B = 1; }",
    "<?php trait A { public $b; }",
    "<?php interface A { public int $b { get; } }",
  ],
  executable: [
    "<?php class A { function __construct(public int $b) {} }",
    "<?php class A { public int $b { get => 1; } }",
    "<?php enum A { case B; function f() { return 1; } }",
    "<?php class A { const B = static function () { run(); }; }",
    "<?php function f() {}",
    "<?php return [];",
    "<?php const A = 1;",
    "<?php namespace A { run(); }",
    "<?php declare(ticks=1) { run(); }",
    "<p>Hello</p>",
    "<?php ?>Hello",
    "<?= $a ?>",
    "<?php ?><?= 'a' ?>",
    "<?php interface {",
  ],
});
