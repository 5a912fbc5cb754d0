import { posix } from "node:path";
import { type Disk, folderOf } from "./disk.ts";

/** The snapshots that frameworks keep for a test, by its name. */
export function snapshotsOf(disk: Disk, test: string): string[] {
  const { base, name } = posix.parse(test);
  const folder = posix.join(folderOf(test), "__snapshots__");
  const insta = posix.join(folderOf(test), "snapshots");
  return disk.files([
    // Node's own runner.
    `${test}.snapshot`,
    // Jest, Vitest and Deno; go-snaps; Syrupy.
    ...[`${base}.snap`, `${name}.snap`, `${name}.ambr`].map((file) => `${folder}/${file}`),
    // Syrupy's single files, and Vitest's images.
    ...[`${folder}/${name}`, posix.join(folderOf(test), "__screenshots__", base)].flatMap((path) => disk.beneath(path)),
    // Spatie's for PHPUnit, and Insta's for Rust.
    ...test.endsWith(".php") ? named(disk, folder, (file) => file.startsWith(`${name}__`)) : [],
    ...test.endsWith(".rs") ? named(disk, insta, (file) => `__${file}`.includes(`__${name}__`)) : [],
  ]);
}

function named(disk: Disk, folder: string, matches: (name: string) => boolean): string[] {
  return disk.names(folder).filter(matches).map((name) => `${folder}/${name}`);
}
