import assert from "node:assert/strict";
import { join } from "node:path";
import manifest from "../../deno.json" with { type: "json" };
import schema from "../../parity.schema.json" with { type: "json" };
import { loadConfig } from "../../src/config/load.ts";
import { exists } from "../../src/system/files.ts";
import { project, REPOSITORY } from "../project.ts";
import { examples, examplesInHelp } from "./examples.ts";
import { NOT_RUN } from "./not_run.ts";
import { blocksIn, blocksOf, DOCS, linksOf, PAGES, read, spansOf } from "./pages.ts";
import { callsIn, program, refusalOf } from "./program.ts";

const CHECKED_LANGUAGES = ["sh", "console", "powershell", "yaml", "ts", "json"];
const ILLUSTRATIONS = ["text", "jsonc", "python", "ruby"];

Deno.test("every link of the manual leads somewhere", () => {
  const links = PAGES.flatMap(linksOf);
  assert.ok(links.length > 0);
  const anchorsOf = (page) =>
    read(page).match(/(?<=^#+ ).*/gm).map((title) => title.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-"));
  const leads = ({ target, anchor }) =>
    exists(join(REPOSITORY, target)) && (!anchor || anchorsOf(target).includes(anchor));
  assert.deepEqual(links.filter((link) => !leads(link)), []);
});

Deno.test("the index lists every page", () => {
  const listed = ["docs/README.md", ...linksOf("docs/README.md").map(({ target }) => target)];
  assert.deepEqual(DOCS.filter((page) => !listed.includes(page)), []);
});

Deno.test("no command hides in a block that the tests pass over", () => {
  const hides = ({ language, code }) =>
    !CHECKED_LANGUAGES.includes(language) && (!ILLUSTRATIONS.includes(language) || /^(\$|parity|deno) /m.test(code));
  assert.deepEqual(PAGES.flatMap(blocksOf).filter(hides), []);
  const lines = examples().flatMap(({ lines }) => lines);
  assert.deepEqual(NOT_RUN.filter(([pattern]) => !lines.some((line) => pattern.test(line))), [], "An excuse is unused");
});

Deno.test("the command line accepts every command that the manual mentions, and deno.json has every task", () => {
  const texts = [...PAGES.flatMap(spansOf), ...examples().flatMap(({ lines }) => lines)];
  const calls = texts.flatMap(callsIn);
  assert.ok(calls.length > 0);
  assert.deepEqual(calls.map((args) => [args.join(" "), refusalOf(args)]).filter(([, refusal]) => refusal), []);
  const tasks = texts.flatMap((text) => text.match(/(?<=\bdeno task )[a-z][\w:-]*/g) ?? []);
  assert.deepEqual(tasks.filter((task) => !(task in manifest.tasks)), []);

  for (const wrong of ["tset", "test --sinse REF", "check --format=html", "who --since", "test --shard 3/2"]) {
    assert.ok(refusalOf(callsIn(`parity ${wrong}`)[0]), wrong);
  }
});

Deno.test("every command has an example in its help, and each of its options is on its page", () => {
  const parity = program();
  const rows = read("docs/commands.md").split("\n");
  const missing = [parity, ...parity.commands].flatMap((command) => {
    const name = command.name();
    const row = command === parity ? "" : rows.find((row) => RegExp(`^\\|[^|]*\`parity ${name}\\b`).test(row));
    if (row === undefined || examplesInHelp(command).length === 0) return [name];
    const pages = ["commands.md", ...row.match(/(?<=\]\()[^)#]+/g) ?? []];
    const words = pages.flatMap((page) => spansOf(`docs/${page}`)).flatMap((span) => span.split(/[ ,=]/));
    const flags = command.options.flatMap(({ short, long }) => [short ?? [], long].flat());
    return flags.filter((flag) => !words.includes(flag)).map((flag) => `${name} ${flag}`);
  });
  assert.deepEqual(missing, []);
});

Deno.test("every key of the config is documented", () => {
  const keysIn = (value) =>
    typeof value !== "object" || value === null
      ? []
      : [...Object.keys(value.properties ?? {}), ...Object.values(value).flatMap(keysIn)];
  const shown = [...DOCS.flatMap(spansOf), ...blocksIn("yaml").map(({ code }) => code)].join(" ").split(/[^\w-]/);
  assert.ok(keysIn(schema).includes("memory_mb"));
  assert.deepEqual(keysIn(schema).filter((key) => !shown.includes(key)), []);
});

Deno.test("every config in the manual loads without a warning, and all its JSON parses", () => {
  const ourKey = RegExp(`^(${Object.keys(schema.properties).join("|")}):`, "m");
  const configs = blocksIn("yaml").filter(({ code }) => ourKey.test(code) && !/^\s*(jobs|script|steps):/m.test(code));
  assert.ok(configs.length > 0);
  for (const { code } of configs) {
    using p = project({ "parity.yaml": code });
    loadConfig({ config: p.config, onWarning: assert.fail });
  }
  for (const { code } of blocksIn("json")) JSON.parse(code);
});
