// Projects and clients for the tests of the report and the portal.
import { contentHash, slugOf } from "../../src/system/hashes.ts";
import { lcov, shop } from "../shop.ts";

export const MARKUP = `</script><!--<script><img src=x onerror="document.title='run'">&amp;`;
/** Every character that means something in a link or in HTML, and one that reverses what follows. */
export const ODD = `a b#?&=%41+'"<b>é\u202e`;

/** Cart has a line in each state, and a mutant that survived. The odd source has hostile text and no owner. */
export function portalShop({ files = {}, ...rest } = {}) {
  const odd = { [`app/${ODD}.php`]: " #" };
  const p = shop({
    files: {
      "app/Cart.php": `\ufeff<?php\r\necho "own";\r\necho "other";\r\necho "missed";\r\n`,
      [`app/${ODD}.php`]: `<?php\necho 1; // ${MARKUP}\u202e\x1b\0\n`,
      "tests/CartTest.php.lcov": lcov({ "app/Cart.php": " #..", "app/Stock.php": " ." }),
      "tests/StockTest.php.lcov": lcov({ "app/Cart.php": " ##.", "app/Stock.php": " #", ...odd }),
      ...files,
    },
    structure: { rules: ["test-exists", { "matched-coverage": { min: 80 } }] },
    ...rest,
  });
  const hashes = Object.fromEntries(
    ["tests/CartTest.php", "app/Cart.php"].map((path) => [path, contentHash(p.path(path))]),
  );
  const mutant = { source: "app/Cart.php", line: 2, mutator: "string", before: '"own"', after: MARKUP };
  const content = { hashes, mutants: [{ id: "m", status: "survived", ...mutant }] };
  const name = "tests/CartTest.php";
  p.write({ [`.parity/vet/findings/${slugOf(name)}.json`]: { version: 1, name, key: "", content } });
  return p;
}

/** The files of a finished task, with one rejected and one accepted candidate. */
export function taskFiles(id, status = {}) {
  const at = "2026-01-02T03:04:05.000Z";
  const times = { createdAt: at, startedAt: at, updatedAt: at };
  const subtask = {
    id: "functional-1",
    lane: "functional",
    status: "completed",
    target: "app/Cart.php::total",
    replans: 1,
  };
  const candidate = (attempt, rest) => ({
    ...{ id: `functional-1.${attempt}`, subtask: subtask.id, lane: "functional", path: "tests/test_cart.py" },
    ...{
      text: `def test_it(): # ${MARKUP}\n`,
      reasons: [],
      addedLines: [],
      mutants: [],
      notes: "",
      output: "",
      ...rest,
    },
  });
  const counts = { tests_accepted: 1, tests_flagged: 0, tests_rejected: 1, mutate_probe_killed: 1 };
  const files = {
    "status.json": { id, state: "done", phase: "finished", lanes: ["functional"], run: 1, ...times, ...status },
    "test_plan.json": { subtasks: [{ ...subtask, description: MARKUP, rationale: "Line 4 is missed" }] },
    "findings/verdicts.json": {
      candidates: [
        candidate(1, { verdict: "reject", stability: "failing", reasons: ["It fails on every run"], output: "1 != 2" }),
        candidate(2, { verdict: "accept", addedLines: [4], coverageDeltaPct: 25, mutants: [{ status: "killed" }] }),
      ],
    },
    "report.json": {
      lane_results: { functional: counts },
      kept: [{ id: "functional-1.2" }],
      notices: [],
      possible_defects: ["functional-1.1"],
      tokens: { input: 1000, output: 200, budget: 5000 },
    },
    "report.md": `# ${MARKUP}`,
    "logs/run_1/task.log": "planning\n",
  };
  return Object.fromEntries(Object.entries(files).map(([name, content]) => [`.parity/tasks/${id}/${name}`, content]));
}

/** Collects the messages of a WebSocket. `next` waits for the first unread one that `wanted` accepts. */
export function listen(portal, path, query = {}) {
  const socket = new WebSocket(addressOf(portal, path, query).replace("http", "ws"));
  const messages = [];
  let [read, wake] = [0, () => {}];
  socket.onmessage = ({ data }) => (messages.push(JSON.parse(data)), wake());
  const closed = new Promise((resolve) => socket.onclose = resolve);
  return {
    messages,
    closed,
    async next(wanted = () => true) {
      while (true) {
        while (read < messages.length) if (wanted(messages[read++])) return messages[read - 1];
        await new Promise((resolve) => wake = resolve);
      }
    },
    [Symbol.asyncDispose]: () => (socket.close(), closed),
  };
}

export function addressOf(portal, path, query = {}) {
  const url = new URL(portal.url);
  url.pathname = path;
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  return url.href;
}
