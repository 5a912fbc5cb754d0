import { basename, dirname, join, resolve } from "node:path";
import { unlessMissing } from "../../system/errors.ts";
import { entriesOf, readText } from "../../system/files.ts";
import type { Artifact } from "./build.ts";

/** What rustc read to compile one crate. Paths are absolute. */
export interface DepInfo {
  readonly paths: readonly string[];
  readonly variables: readonly string[];
}

/** Reads the `.d` files that rustc wrote beside an artifact. It names sources from `base`. */
export function depInfoOf(artifact: Artifact, base: string): DepInfo | undefined {
  const texts = depFilesOf(artifact).flatMap((file) => unlessMissing(() => readText(file)) ?? []);
  if (texts.length === 0) return undefined;
  const all = (pattern: RegExp): string[] => texts.flatMap((text) => [...text.matchAll(pattern)].map(([, it]) => it!));
  return {
    // Each input is also a rule without prerequisites.
    paths: all(/^(?!# env-dep:)(.+):$/gm).map((path) => resolve(base, path.replaceAll("\\ ", " "))),
    variables: all(/^# env-dep:([^=\n]+)/gm),
  };
}

function depFilesOf({ filenames: [file = ""], target }: Artifact): string[] {
  const crate = target.name.replaceAll("-", "_");
  const folder = dirname(file);
  const hash = /-[\da-f]{16}(?=\.|$)/.exec(basename(file))?.[0];
  if (hash) return [join(folder, `${crate}${hash}.d`)];
  // Cargo names a program by a link without the hash. Builds with other settings may add files, but hide none.
  const own = new RegExp(`^${RegExp.escape(crate)}-[\\da-f]{16}\\.d$`);
  return [folder, join(folder, "deps")].flatMap((place) =>
    entriesOf(place).filter(({ name }) => own.test(name)).map(({ name }) => join(place, name))
  );
}
