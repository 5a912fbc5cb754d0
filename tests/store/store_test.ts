import assert from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { Damage } from "../../src/store/store.ts";
import { emptyStore } from "./kit.ts";

function tamper(path, sql) {
  const database = new DatabaseSync(path);
  database.exec(sql);
  database.close();
}

Deno.test("a write is all or nothing, and leaves one file", () => {
  using p = emptyStore();
  p.store.setMeta("kept", "1");
  assert.throws(() => p.store.write(() => (p.store.setMeta("kept", "2"), JSON.parse("{"))), SyntaxError);
  assert.throws(
    () => p.store.write(() => p.store.run("INSERT INTO meta VALUES ('kept', '3')")),
    /Cannot use the store/,
  );
  using again = p.open();
  assert.deepEqual([again.meta("kept"), again.meta("key")], ["1", p.store.meta("key")]);
  assert.deepEqual(p.list(".parity"), [".gitignore", "store.sqlite"]);
});

Deno.test("scenario 36: a damaged store is set aside whole, and a new one takes its place", () => {
  const damages = {
    text: (path) => Deno.writeTextFileSync(path, "not a database, but long enough to have a header".repeat(9)),
    truncated: (path) => Deno.truncateSync(path, 5_000),
    overwritten: (path) => Deno.writeFileSync(path, Deno.readFileSync(path).fill(7, 3_072, 9_000)),
    foreign: (path) => tamper(path, "PRAGMA application_id = 5"),
    dropped: (path) => tamper(path, "DROP TABLE meta"),
  };
  for (const [name, damage] of Object.entries(damages)) {
    using p = emptyStore();
    p.store.setMeta("kept", "1");
    damage(p.file);
    const damaged = Deno.readFileSync(p.file);
    using store = p.open();
    assert.equal(store.meta("kept"), undefined, name);
    const aside = p.list(".parity").filter((file) => file.includes("damaged"));
    assert.deepEqual(aside.map((file) => Deno.readFileSync(p.path(`.parity/${file}`))), [damaged], name);
    assert.match(
      p.warnings.join("\n"),
      /^The store is damaged \(.+\)\. It was set aside as \S+, so every test is owed\.$/,
    );
  }
});

Deno.test("damage that shows only in decoding starts the work again on an empty store", async () => {
  using p = emptyStore();
  p.store.setMeta("bad", "1");
  const work = () => p.store.meta("bad") ? Promise.reject(new Damage("bad")) : Promise.resolve("again");
  assert.equal(await p.store.recovering(work), "again");
  await assert.rejects(p.store.recovering(() => Promise.reject(new RangeError("other"))), RangeError);
  assert.equal(p.warnings.length, 1);
});

Deno.test("a store from a newer version is refused untouched", () => {
  using p = emptyStore();
  tamper(p.file, "PRAGMA user_version = 99");
  const before = Deno.readFileSync(p.file);
  assert.throws(p.open, /store\.sqlite: its schema is version 99, and this Parity knows up to 1/);
  assert.deepEqual([Deno.readFileSync(p.file), p.list(".parity")], [before, [".gitignore", "store.sqlite"]]);
});
