import { testCodeKinds } from "../code_kinds.ts";

testCodeKinds("a.ts", {
  blank: ["// note", "/** doc */ ;", "#!/usr/bin/env node\n"],
  declarations: [
    '"use strict";',
    "export type A = 1; interface B {}",
    "\ufeffexport interface A {}\r\n",
    'import a, { b } from "x"; export { a, b as c };',
    'import type {} from "x";',
    'export * from "x"; export * as y from "y"; export {};',
    'import A from "x"; export default A;',
    "export default interface A {}",
    'import a = require("a"); export = a;',
    "declare const a: 1; declare class B {} export declare enum C { D } declare function f(): void;",
    'declare global { var a: 1 } declare module "x";',
    "export namespace A.B { export type C = 1 }",
  ],
  executable: [
    'import "./x";',
    'import {} from "./x";',
    "enum A { B }",
    "export const enum A { B }",
    "export const a = 1;",
    "export default {};",
    "export default function () {}",
    "export = f();",
    "abstract class A {}",
    "namespace A { export const b = 1 }",
    "function f(): void; function f() {}",
    "type A = ;",
    "type A = 1; <A> f();",
  ],
});

testCodeKinds("a.js", {
  declarations: ['export { a } from "./a.js";'],
  executable: ['module.exports = require("./a");', "export default <a />;"],
});
