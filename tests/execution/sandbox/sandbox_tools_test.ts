import assert from "node:assert/strict";
import { linesOf, machine, writableOf } from "./kit.ts";

Deno.test("by default only the scratch folder keeps what is written, and no secret shows", async () => {
  const files = {
    "project/.git/config": "url = https://x:SECRET@git.test/a",
    "project/.env": "TOKEN=SECRET",
    "neighbour/file": "SECRET",
    "home/.cargo/credentials.toml": "SECRET",
    "home/.cargo/bin/tool": "shown\n",
  };
  using m = machine(files, () => ({ API_TOKEN: "SECRET", PARITY_KEY: "SECRET", CARGO_HOME: undefined }));
  const run = await m.open();
  const paths = [
    "src/a.txt",
    "new",
    ".parity/new",
    "/new",
    "/dev/new",
    "~/.cargo/bin/tool",
    "/tmp/new",
    ".parity/scratch/new",
  ];
  assert.deepEqual(linesOf(await run(writableOf(...paths, "~/new"))), [...paths.slice(-2), m.path("home/new")]);
  assert.deepEqual([m.list("home"), m.list("project/.parity/scratch")], [[".cargo", ".ssh"], ["new"]]);

  const everything =
    "cat ~/.cargo/bin/tool ~/.cargo/* ~/.ssh/id ../neighbour/file .git/config .env /proc/*/environ /proc/*/cmdline";
  const { stdout } = await run(`${everything}; grep CapEff /proc/self/status; ls /tmp/new`);
  assert.match(stdout, /^shown\n[^]*CapEff:\s0+\n$/);
  assert.doesNotMatch(stdout, /SECRET/);
});

Deno.test("permissions add variables, readable paths and writable folders, and take programs away", async () => {
  using m = machine(
    { "data/file": "data\n", "project/.env": "TOKEN=named\n" },
    () => ({ TZ: "Asia/Tokyo", OTHER: "x" }),
  );
  const permissions = { read: [".", "../data", ".env"], write: ["build"], env: ["TZ"], run: ["cat"] };
  const run = await m.open({ permissions, programs: ["sh"] });
  const exit = await run(
    `echo "$TZ$OTHER$OWN"; cat ../data/file .env; /bin/ls; echo $?; ${writableOf("build/x", "../data/x")}`,
    {
      env: { OWN: "!" },
    },
  );
  assert.deepEqual(linesOf(exit), ["Asia/Tokyo!", "data", "TOKEN=named", "127", "build/x"]);
});

Deno.test("what cannot be enforced fails before anything runs", async () => {
  using m = machine();
  await assert.rejects(m.open({ permissions: { net: ["a.test"] } }), /test\.permissions\.net cannot be enforced/);
  await assert.rejects(m.open({ permissions: { run: false } }), /test\.permissions\.run cannot be enforced/);
  await assert.rejects(m.open({ settings: { backend: "auto", cpus: 1 } }), /cpus cannot be enforced by bubblewrap/);
  await assert.rejects(m.open({ settings: { backend: "docker" } }), /needs an "image"/);
});
