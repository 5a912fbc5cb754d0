import assert from "node:assert/strict";
import {
  boundSockets,
  credentialFiles,
  inheritedDescriptors,
  privatePaths,
} from "../../../src/execution/sandbox/secrets.ts";
import { project } from "../../project.ts";

Deno.test("a file of settings is hidden only if it seems to hold a credential", () => {
  using p = project({
    ".git/config": "extraheader = AUTHORIZATION: basic eA==",
    ".env": "DATABASE=postgres://app:x@db.test/app",
    ".npmrc": "save-exact=true\ninit-author=A",
  });
  assert.deepEqual(credentialFiles([p.root]), [".env", ".git/config"].map(p.path));
});

Deno.test("so are the variants of .env, but for tests and examples, and the settings of submodules", () => {
  const hidden = [".env.production.local", ".env.staging", ".git/config.worktree", ".git/modules/libs/a/config"];
  const shown = [".env.test", ".env.example", ".env.local.sample", ".environment", ".git/objects/config"];
  using p = project(Object.fromEntries([...hidden, ...shown].map((name) => [name, "TOKEN=x"])));
  assert.deepEqual(credentialFiles([p.root]).sort(), hidden.map(p.path));
});

Deno.test("private files are found, and so are sockets that a read-only mount shows", () => {
  using p = project({ "open/file": "", "open/key": "", "closed/file": "" });
  const modes = { "open": 0o755, "open/file": 0o644, "open/key": 0o640, "closed": 0o700 };
  for (const [name, mode] of Object.entries(modes)) Deno.chmodSync(p.path(name), mode);
  assert.deepEqual(privatePaths(p.root).sort(), ["closed", "open/key"].map(p.path));
  using _listener = Deno.listen({ transport: "unix", path: p.path("a socket") });
  assert.deepEqual(
    boundSockets([{ kind: "read", path: p.root }]),
    Deno.build.os === "linux" ? [p.path("a socket")] : [],
  );
  assert.deepEqual(boundSockets([{ kind: "write", path: p.root }]), []);
});

Deno.test("a file that Parity opens itself is not among those that children inherit", () => {
  const before = inheritedDescriptors();
  using _file = Deno.openSync(import.meta.filename);
  assert.deepEqual(inheritedDescriptors(), before);
});
