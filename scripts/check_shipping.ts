// Proves each way of shipping, as far as that goes without Deno's denort download. scripts/smoke.ts does the rest.
// usage: deno task shipping [NAME...]
import { checkBundle } from "./shipping/bundle.ts";
import { checkEmbedded, checkImports } from "./shipping/contents.ts";
import { fromClone, fromStandIn, fromUrl } from "./shipping/installations.ts";
import { deno, run } from "./shipping/processes.ts";
import { inScratch, refuse, say } from "./shipping/script.ts";

/** The slowest come first. */
const CHECKS: Readonly<Record<string, [claim: string, check: (scratch: string) => Promise<unknown>]>> = {
  url: ["every command runs from a URL with an empty cache, and fetches an SDK only at its first use", fromUrl],
  clone: ["every command runs after `deno install` in a clone", fromClone],
  "stand-in": ["the smoke test passes with the compiled program's permissions, and no Deno of its own", fromStandIn],
  bundle: ["a bundle passes the end-to-end tests with no cache and no network", checkBundle],
  embedded: ["a compiled program holds every module, hook, page file, grammar and SDK", checkEmbedded],
  publish: ["`deno publish --dry-run` passes", () => run(deno("publish", "--dry-run", "--allow-dirty"))],
  doc: ["`deno doc --lint mod.ts` passes", () => run(deno("doc", "--lint", "mod.ts"))],
  imports: ["every import resolves, the computed ones too, and is locked", checkImports],
};

const names = Deno.args.length > 0 ? [...Deno.args] : Object.keys(CHECKS);
if (!names.every((name) => Object.hasOwn(CHECKS, name))) refuse(`The checks are: ${Object.keys(CHECKS).join(" ")}`, 2);

async function takeChecks(): Promise<void> {
  for (let name; (name = names.shift());) {
    const [claim, check] = CHECKS[name]!;
    const start = performance.now();
    try {
      await inScratch(check);
      say(`ok      ${name}: ${claim} (${Math.round((performance.now() - start) / 1000)} s)`);
    } catch (error) {
      say(`FAILED  ${name}: ${claim}\n${error instanceof Error ? error.stack : error}`);
      Deno.exitCode = 1;
    }
  }
}
await Promise.all([takeChecks(), takeChecks()]);
