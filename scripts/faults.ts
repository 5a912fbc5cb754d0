// usage: deno task faults [--seed N] [--short] [--only TEXT]
// Kills, starves and crowds real runs of Parity, and checks what each leaves. It needs Linux: see tools/faults.sh.
import { parseArgs } from "node:util";
import { remove } from "../src/system/files.ts";
import { Arena } from "./faults/arena.ts";
import { runCampaign } from "./faults/campaign.ts";

const { values: { seed, short, only, within } } = parseArgs({
  args: Deno.args,
  options: {
    seed: { type: "string", default: "1" },
    short: { type: "boolean", default: false },
    only: { type: "string", default: "" },
    within: { type: "string" },
  },
});
if (!/^\d{1,9}$/.test(seed)) throw new Error(`The seed must be a whole number, not "${seed}"`);

const STOPS = ["SIGINT", "SIGTERM"] as const;
if (within === undefined) {
  // It starts again in namespaces of its own, where it may mount disks that nobody else sees.
  const folder = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "parity-faults-" }));
  const again = [Deno.execPath(), "run", "-A", import.meta.filename!, ...Deno.args, `--within=${folder}`];
  const child = new Deno.Command("unshare", {
    args: ["--map-root-user", "--mount", ...again],
    env: { GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1", NO_COLOR: "1" },
  }).spawn();
  for (const signal of STOPS) Deno.addSignalListener(signal, () => child.kill(signal));
  const { code } = await child.status;
  remove(folder);
  Deno.exit(code);
}
// A run of Parity in this process would take the signal for itself.
for (const signal of STOPS) Deno.addSignalListener(signal, () => Deno.exit(1));
Deno.exit(await runCampaign(new Arena(within), { seed: Number(seed), isShort: short, only }) ? 0 : 1);
