import { deepEqual, equal } from "node:assert/strict";
import { outlineOf } from "../../../src/syntax/outline.ts";
import { expectOpen, referencesIn } from "../outlining.ts";

Deno.test("PHP's symbols are resolved, and members are left out", async () => {
  const text = String.raw`<?php namespace App; use Lib\{Base, Money as M}; use function Lib\round as r;
    const RATE = 1; define('FEE', 2); function tax() {}
    #[Tag(name: 1)] class Cart extends Base { use Sums; const OWN = LIMIT;
      function add(M $a): Sub\Item { $a->b(); \Log::info(); $a instanceof Free; make('App\\Job'); } }`;
  const { references: { value, declared }, isOpen } = await outlineOf("a.php", text);
  deepEqual(declared, ["#rate", "#fee", "tax()", "app\\cart"]);
  deepEqual(value, [
    ...["lib\\base", "lib\\money", "round()", "#round", "define()", "app\\tag", "app\\sums", "#limit"],
    ...["app\\sub\\item", "log", "app\\free", "make()", "app\\job"],
  ]);
  equal(isOpen, false);
});

Deno.test("A constant path is worked out, and any other opens the file", async () => {
  const text = `<?php require 'a.php'; include_once(__DIR__ . DIRECTORY_SEPARATOR . "b.php");
    require dirname(__DIR__, 2) . '/c.php'; require dirname(__FILE__) . '/d.php';`;
  deepEqual((await referencesIn("a.php", text)).include, ["a.php", "./b.php", "../../c.php", "./d.php"]);
  const computed = ["require $a;", 'require "$a.php";', "require ROOT . '/a';", "new $a;", "$a::b();"];
  await expectOpen("a.php", true, computed.map((code) => `<?php ${code}`));
});
