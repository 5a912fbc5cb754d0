import assert from "node:assert/strict";
import { WORKER_MODULES } from "../../src/suite/worker_modules.ts";

Deno.test("a worker's modules import only each other and the runtime", () => {
  const imports = Object.values(WORKER_MODULES).flatMap((text) => [...text.matchAll(/^import (?!type).*"(.*)";$/gm)]);
  const foreign = imports.map(([, path]) => path).filter((path) => !(path.replace("./", "") in WORKER_MODULES));
  assert.ok(foreign.length > 0 && foreign.every((path) => path.startsWith("node:")), foreign.join());
});
