// A built-in runner on a real project, against what its framework does by itself.
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { CONFIG_FILE, loadConfig } from "../../src/config/load.ts";
import { counted } from "../../src/output/wording.ts";
import { isFile } from "../../src/system/files.ts";
import { processPerFile, recordedByTest, runBaseline } from "./baseline.ts";
import { CLI, medians, peakMemory, ratio, report, script } from "./timing.ts";

/** Of a larger suite, an even sample is run one process per file, and its time is scaled up. */
const SAMPLE = 40;

/** `path` is a project folder or its config, which names a `test.runner`. */
export async function benchProject(path: string): Promise<void> {
  const file = Deno.realPathSync(isFile(path) ? path : join(path, CONFIG_FILE));
  const config = loadConfig({ config: file });
  const args = ["test", "--no-check", "--workers=cpus", `--config=${file}`];
  const [ours, ordinary] = await medians([
    script(config.root, CLI, ...args),
    async () => (await runBaseline(config, (baseline, context) => baseline.ordinary(context))).milliseconds,
  ], Number(Deno.env.get("BENCH_ROUNDS") ?? 3));

  const recorded = recordedByTest(config);
  const tests = Object.keys(recorded);
  const sample = tests.filter((_, index) => index % Math.ceil(tests.length / SAMPLE) === 0);
  const serial = await processPerFile(config, sample, tests);
  const differing = sample.filter((test) => !isDeepStrictEqual(recorded[test], serial.byTest[test]));
  const scaled = sample.length < tests.length ? `, scaled from ${sample.length} files` : "";
  report(`${config.structures[0]!.test.runner} on ${path}, ${counted(tests.length, "test file")}`, {
    "faster than serial process-per-file": ratio(serial.milliseconds * tests.length / sample.length, ours) + scaled,
    "against one ordinary coverage run": ratio(ours, ordinary),
    "files with the lines of process-per-file": `${sample.length - differing.length} of ${sample.length} ${
      differing.join(" ")
    }`,
    "peak memory of Parity's own process": `${await peakMemory(config.root, ...args)} MiB`,
  });
}
