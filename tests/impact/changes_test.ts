import assert from "node:assert/strict";
import { Changes } from "../../src/impact/changes.ts";
import { recordedTill } from "../till.ts";

Deno.test("each snapshot has its own changes, and one that was undone is none", async () => {
  using p = await recordedTill({ files: { "gone.txt": "" } });
  p.edit("src/stock.js", "3", "4");
  await p.run();
  p.edit("src/stock.js", "4", "3");
  p.edit("src/price.js", "n + 1", "\n n + 2");
  p.write({ "new.txt": "" });
  p.remove("gone.txt");
  using project = p.open();
  project.snapshot.watch("env://NEVER_SEEN");
  const { states } = p.ledger();
  const changes = new Changes(states, project.snapshot, project.outlines);
  const since = async (snapshot) =>
    (await changes.since(snapshot)).filter(({ name }) => name !== "log/ran").map(({ kind, name }) => `${kind} ${name}`);
  const first = ["unknown env://NEVER_SEEN", "removed gone.txt", "added new.txt", "edited src/price.js"];
  assert.deepEqual([await since(1), await since(states.last)], [first, [...first, "edited src/stock.js"]]);
  assert.equal((await changes.of("src/price.js", 1)).lineMap().before(10), 9);
});
