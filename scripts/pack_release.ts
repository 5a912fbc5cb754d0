// Turns the compiled programs into the files of a release: archives, install scripts and SHA256SUMS.
import { join } from "node:path";
import { releaseAssets } from "./shipping/assets.ts";
import { refuse } from "./shipping/script.ts";

const [programs, output, url] = Deno.args;
if (!programs || !output || !url) refuse("usage: pack_release.ts PROGRAMS_FOLDER OUTPUT_FOLDER RELEASE_URL", 2);
try {
  const assets = releaseAssets(programs, url);
  Deno.mkdirSync(output, { recursive: true });
  for (const [name, bytes] of assets) Deno.writeFileSync(join(output, name), bytes);
} catch (error) {
  refuse(error);
}
