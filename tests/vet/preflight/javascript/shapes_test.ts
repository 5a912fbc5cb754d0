import { assertMarked } from "../kit.ts";

Deno.test("members are followed through re-exports, base classes and CommonJS", async () => {
  await assertMarked(
    {
      "index.ts": `export * from "./base.js"; export { default as Cart } from "./cart"; export * as inner from "./base";
        export const api = { get() {} }, spread = { ...api }; export class Failure extends Error {}`,
      "base.ts": "export class Base { inherited() {} static make() {} }",
      "cart.ts": 'import { Base } from "./base"; export default class Cart extends Base { own() {} }',
      "class.cjs": "class Old { real() {} }\nmodule.exports = Old; module.exports.Old = Old;",
      "object.cjs": 'module.exports = { Old: require("./class.cjs") };',
    },
    `import { Base, Cart, inner, api, spread, Failure } from "./index";
    import object from "./object.cjs";
    import { absent } from "./index"; // !
    new Cart().inherited(), Cart.make(), api.get(), spread.any(), new Failure().any(), new object.Old().real();
    new Cart().m1(); // !
    (Cart as any).m2(); // !
    new inner.Base().m3(); // !
    api.m4(); // !
    object.m5(); // !
    new object.Old().m6(); // !
    const given = new Base(); extend(given); given.m7();`,
  );
});

Deno.test("circles, unknown parts and a choice of files leave a module's members open", async () => {
  await assertMarked(
    {
      "ring1.ts": 'export * from "./ring2";',
      "ring2.ts": 'export * from "./ring1";',
      "echo.ts": 'export { echo } from "./echo";',
      "star.ts": 'export * from "node:fs";',
      "made.cjs": "module.exports = make();",
      "data.json": "{}",
      "both.js": "export const a = 1;",
      "both.ts": "export const b = 1;",
      "node_modules/modern/package.json": { main: "main.js" },
      "node_modules/modern/main.js": "export class A {}",
      "node_modules/old/package.json": {},
      "node_modules/old/index.js": "exports.a = 1;",
    },
    `import { m1 } from "./ring1"; import { echo } from "./echo"; import { m2 } from "./star";
    import { m3 } from "./made.cjs"; import { m4 } from "./data.json"; import { a, b } from "./both";
    import { A } from "modern"; import { m5 } from "old";
    import { m6 } from "./both"; // !
    import { m7 } from "modern"; // !
    echo.any(), new A().any(), m3(), m5();`,
  );
});
