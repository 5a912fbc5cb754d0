// The files of a release.
import { createHash } from "node:crypto";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import manifest from "../../deno.json" with { type: "json" };
import { isFile, readText } from "../../src/system/files.ts";
import { programName, REPOSITORY, TARGETS } from "./program.ts";

const INSTALLERS = ["install.sh", "install.ps1"];
const SCHEMA = "parity.schema.json";

/** Packs each target's program from a folder. `url` is where the files will be, and ends with the release's tag. */
export function releaseAssets(programs: string, url: string): Map<string, Uint8Array> {
  // It is written into two scripts, between quotes.
  if (!/^https?:\/\/[\w.:/+-]+$/.test(url)) throw new Error(`Cannot release at "${url}": it is not a plain URL`);
  const tag = url.split("/").at(-1);
  if (tag !== `v${manifest.version}`) {
    throw new Error(`Cannot release ${tag}: deno.json has the version ${manifest.version}`);
  }
  const assets = new Map<string, Uint8Array>();
  for (const name of TARGETS.map(programName)) {
    if (!isFile(join(programs, name))) throw new Error(`Cannot release without ${join(programs, name)}`);
    assets.set(`${name}.gz`, gzipSync(Deno.readFileSync(join(programs, name)), { level: 9 }));
  }
  const encoder = new TextEncoder();
  for (const name of INSTALLERS) {
    assets.set(
      name,
      encoder.encode(readText(join(REPOSITORY, name)).replace("OWN_RELEASE=''", `OWN_RELEASE='${url}'`)),
    );
  }
  assets.set(SCHEMA, Deno.readFileSync(join(REPOSITORY, SCHEMA)));
  const sums = [...assets].map(([name, bytes]) => `${createHash("sha256").update(bytes).digest("hex")}  ${name}\n`);
  return assets.set("SHA256SUMS", encoder.encode(sums.join("")));
}
