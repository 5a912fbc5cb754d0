import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { nodeLaunch, writeHooks } from "../../javascript/node_process.ts";
import { requirePackage } from "../../javascript/project_install.ts";
import type { RunnerContext } from "../../runner.ts";
import leftovers from "../../warm/leftovers.mjs" with { type: "text" };
import type { Method, Subject } from "../../warm/method.ts";
import { Session } from "../../warm/session.ts";
import switchboard from "../../warm/switchboard.mjs" with { type: "text" };
import { openSwitching, type SwitchOrder } from "../../warm/switching.ts";
import reporter from "./reporter.mjs" with { type: "text" };
import runner from "./runner.mjs" with { type: "text" };
import type { Plan } from "./types.ts";

/** The hooks use internals, so they serve only the major versions that they were compared on. */
const WARM_MAJORS = [4, 5];

/** Keeps one Vitest and one worker alive, and switches mutants at run time. */
export async function openWarmVitest(context: RunnerContext, subject: Subject): Promise<Method | undefined> {
  const { root, cwd, scratch, settings } = context;
  const { folder, major } = requirePackage(cwd, "vitest");
  if (!WARM_MAJORS.includes(major)) return undefined;
  const plan: Plan = { test: join(root, subject.test), vitest: pathToFileURL(join(folder, "dist", "index.js")).href };
  const hooks = writeHooks(scratch, {
    "warm/leftovers.mjs": leftovers,
    "warm/switchboard.mjs": switchboard,
    "vitest/warm/reporter.mjs": reporter,
    "vitest/warm/runner.mjs": runner,
    "vitest/warm/plan.json": JSON.stringify(plan),
  });
  const args = [
    ...[join(folder, "vitest.mjs"), "run", ...settings.args.filter((arg) => !arg.startsWith("--coverage"))],
    ...["--coverage.enabled=false", `--reporter=${join(hooks, "vitest/warm/reporter.mjs")}`, plan.test],
  ];
  const session = new Session<SwitchOrder>(
    context,
    (PARITY_WARM, signal) => nodeLaunch(cwd, args, signal, { env: { PARITY_WARM } }),
  );
  return await openSwitching(session, subject, settings.timeoutSeconds);
}
