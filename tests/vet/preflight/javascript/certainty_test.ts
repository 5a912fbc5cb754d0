import { assertMarked } from "../kit.ts";

Deno.test("a use that may not run, or that is expected to fail, is no problem", async () => {
  await assertMarked(
    { "a.ts": "export {};" },
    `import * as ns from "./a.ts";
    // @ts-expect-error
    import { excused } from "./a.ts";
    try { require("optional"); } catch {}
    describe("a", () => it.each([1])("b", () => {
      ns.m1(); // !
      expect(ns.m2).toBe(1); // !
      ns.m3.length; // !
      expect(ns.m4).toBeUndefined();
      expect(() => ns.m5()).toThrow();
      typeof ns.m6, ns.m7?.(), ns.m8 && ns.m8();
      if (x) ns.m9();
      // @ts-expect-error
      ns.m10();
      if (x) return;
      ns.m11();
    }));
    it.skip("c", () => ns.m12());
    test("d", { skip: true }, () => ns.m13());
    test("e", (t) => { t.skip(); ns.m14(); });`,
  );
});
