/** Replaces the globals of Deno that would silently lose a case, or cost the wrong one, until it is disposed. */
export function coverPitfalls(isCalledByTestFile: () => boolean): Disposable {
  const { test, exit } = Deno;
  const { close } = globalThis;
  // Outside `deno test` it does nothing. A source may hold tests of its own, and those are not ours to run.
  const refuse = (): void => {
    if (!isCalledByTestFile()) return;
    throw new TypeError("A case of Deno.test or node:test would never run here: declare it with the global test()");
  };
  Reflect.set(Deno, "test", Object.assign(refuse, test, { only: refuse }));
  // The original exits a moment later, when the next case is running.
  Reflect.set(globalThis, "close", () => exit(0));
  return {
    [Symbol.dispose](): void {
      Reflect.set(Deno, "test", test);
      Reflect.set(globalThis, "close", close);
    },
  };
}
