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
