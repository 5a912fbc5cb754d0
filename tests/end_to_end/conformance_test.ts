import assert from "node:assert/strict";
import { BUNDLE, spawnParity } from "../cli.ts";
import { fixture, REPOSITORY } from "../project.ts";

// These cases parse PHP, and grammars are files of an npm package, which a bundle cannot hold.
const needsGrammar = /^link-|^legacy-keys$|^clover-failures/;

for (const { name } of Deno.readDirSync(`${REPOSITORY}/fixtures/cases/check`)) {
  Deno.test(`conformance: ${name}`, { ignore: !!BUNDLE && needsGrammar.test(name) }, async () => {
    using p = fixture(`cases/check/${name}`);
    const expected = p.json("expected.json");
    const { code, stdout, stderr } = await spawnParity(p.root, expected.args).ended;
    assert.equal(code, expected.exit, stderr);
    assert.deepEqual(stdout ? JSON.parse(stdout) : null, expected.stdout);
    for (const text of expected.stderr_contains ?? []) assert.ok(stderr.includes(text), stderr);
  });
}
