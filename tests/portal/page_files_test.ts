import assert from "node:assert/strict";
import { PAGE_MODULES, PAGE_STYLES } from "../../src/portal/page_files.ts";
import { listFiles, readText } from "../../src/system/files.ts";
import { REPOSITORY } from "../project.ts";

Deno.test("every file of the page is embedded under its own name, and every module is type-checked", () => {
  const folder = `${REPOSITORY}/src/portal/page`;
  for (const name of listFiles(folder)) {
    const text = readText(`${folder}/${name}`);
    if (name.endsWith(".css")) assert.ok(PAGE_STYLES.includes(text), name);
    else assert.ok(PAGE_MODULES[name] === text && text.startsWith("// @ts-check\n"), name);
  }
});
