import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { loadConfig } from "../../src/config/load.ts";
import { exists, listFiles, readText } from "../../src/system/files.ts";
import { parity } from "../cli.ts";
import { fixture, project, REPOSITORY } from "../project.ts";
import { measuredShop } from "../shop.ts";

const PAGES = [
  "README.md",
  "CHANGELOG.md",
  ...listFiles(`${REPOSITORY}/docs`).filter((path) => path.endsWith(".md")).map((path) => `docs/${path}`),
];
const read = (page) => readText(join(REPOSITORY, page));
const blocks = (page, language) =>
  [...read(page).matchAll(/^```(\w+)\n([^]*?)^```/gm)].filter(([, name]) => name === language).map(([, , code]) =>
    code
  );

Deno.test("every link of the manual leads somewhere", () => {
  const links = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({ page, path, anchor }))
  );
  assert.ok(links.length > 0);
  const broken = links.filter(({ page, path, anchor }) => {
    const target = path ? join(dirname(page), path) : page;
    if (!exists(join(REPOSITORY, target))) return true;
    return anchor &&
      !read(target).match(/(?<=^#+ ).*/gm).some((title) =>
        title.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-") === anchor
      );
  });
  assert.deepEqual(broken, []);
});

Deno.test("every config in the manual loads without a warning", () => {
  const configs = PAGES.flatMap((page) => blocks(page, "yaml")).filter((text) => /^(structure|test):/m.test(text));
  assert.ok(configs.length > 0);
  for (const text of configs) {
    using p = project({ "parity.yaml": text });
    loadConfig({ config: p.config, onWarning: assert.fail });
  }
});

Deno.test("the plugin in the manual judges sources", async () => {
  const files = { ".parity/plugins/max_lines.ts": blocks("docs/plugins.md", "ts")[0] };
  using p = measuredShop({ files, structure: { rules: [{ "max-lines": { max: 3 } }] } });
  assert.match((await parity(p, "check")).stdout, /\| Lines \|[^]*4 executable lines exceed 3/);
});

Deno.test("the library example in the manual runs", async () => {
  using p = fixture("demo");
  const code = blocks("docs/library.md", "ts")[0].replace("./mod.ts", import.meta.resolve("../../mod.ts")).replace(
    "fixtures/demo/",
    "",
  );
  const { stdout } = await new Deno.Command(Deno.execPath(), {
    args: ["eval", code],
    cwd: p.root,
    env: { NO_COLOR: "1" },
  }).output();
  assert.match(new TextDecoder().decode(stdout), /pass tests\/discount_test\.ts\n[^]*src\/discount\.ts 25\n$/);
});
