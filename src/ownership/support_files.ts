import { posix } from "node:path";
import type { Config } from "../config/config.ts";
import { entriesOf, isInstalledPackages, listFiles } from "../system/files.ts";
import { sortedPaths } from "../system/paths.ts";
import { extensionOf } from "./naming.ts";

/**
 * The code that may shape what tests do without being measured, such as fixtures, helpers and a runner's config: what
 * lies in a test folder, or in a folder above a test. Sources and tests are among the result.
 */
export function codeAroundTests({ root, structures }: Config, tests: readonly string[]): string[] {
  const above = new Set([""]);
  for (const test of tests) {
    for (let folder = posix.parse(test).dir; !above.has(folder); folder = posix.parse(folder).dir) above.add(folder);
  }
  const beside = [...above].flatMap((folder) =>
    entriesOf(`${root}/${folder}`).filter(({ isFile }) => isFile).map(({ name }) => posix.join(folder, name))
  );
  // The project root is too wide a test folder: it also holds environments and build output.
  const beneath = [...new Set(structures.map(({ testFolder }) => testFolder))].filter(Boolean)
    .flatMap((folder) => listFiles(`${root}/${folder}`, isInstalledPackages).map((path) => `${folder}/${path}`));
  const extensions = structures.flatMap(({ naming }) => [...naming.sourceExtensions, ...naming.testExtensions]);
  return sortedPaths([...beside, ...beneath].filter((path) => extensionOf(path, extensions)));
}
