import { basename, join } from "node:path";
import { formatCount } from "../../output/wording.ts";
import { ParityError } from "../../system/errors.ts";
import { isDirectory, isInstalledPackages, listFiles, realPathIfPresent } from "../../system/files.ts";
import { isWithin, projectPath } from "../../system/paths.ts";
import { isIgnoredOutside, textAt } from "../privacy/shared_files.ts";
import type { Project } from "./scope.ts";

const MAX_FILES = 200;
const MAX_CHARACTERS = 60_000;

/** The text of a spec file, or of a folder's files under their names. What git ignores is left out. */
export function readSpec({ config: { root }, files, redact }: Project, given: string): string {
  const refuse = (cause: string, hint: string): never => {
    throw new ParityError(`Cannot read the spec at ${given}: ${cause}`, { hint });
  };
  const path = realPathIfPresent(given) ?? refuse("it does not exist", "Check the path.");
  const smaller = "Name the file or the folder that describes this one change.";
  const isFolder = isDirectory(path);
  const names = isFolder ? listFiles(path, isInstalledPackages) : [basename(path)];
  if (names.length > MAX_FILES) refuse(`it has more than ${MAX_FILES} files`, smaller);

  const text = names.flatMap((name) => {
    const real = isFolder ? Deno.realPathSync(join(path, name)) : path;
    const inner = projectPath(root, real);
    const isShared = inner === undefined ? isWithin(path, real) && !isIgnoredOutside(real) : files.has(inner);
    const content = isShared && textAt(real)?.trim();
    return content ? (isFolder ? `==> ${name} <==\n${content}` : content) : [];
  }).join("\n\n");
  if (text === "") {
    refuse("it has no text that may be sent", "Files that git ignores, binary files and those over 2 MiB never are.");
  }
  if (text.length > MAX_CHARACTERS) refuse(`it has more than ${formatCount(MAX_CHARACTERS)} characters`, smaller);
  return redact(`${text}\n`);
}
