import { join } from "node:path";
import { platform } from "../../../system/platform/platform.ts";
import { placeHook, placeHooks } from "../../hook_files.ts";
import type { RunnerContext } from "../../runner.ts";
import type { Fault, Method, Subject, Trial } from "../../warm/method.ts";
import { Session } from "../../warm/session.ts";
import { Shortcut } from "../../warm/shortcut.ts";
import { findEnvironment } from "../environment.ts";
import { writeHooks } from "../hook_files.ts";
import init from "./parity_warm/__init__.py" with { type: "text" };
import plugin from "./parity_warm/plugin.py" with { type: "text" };
import server from "./parity_warm/server.py" with { type: "text" };
import swap from "./parity_warm/swap.py" with { type: "text" };
import main from "./warm_main.py" with { type: "text" };

/** parity_warm/plugin.py is the other side. */
interface Order {
  readonly source?: number;
  readonly cases?: readonly number[] | undefined;
  readonly probes?: boolean;
}

/** Keeps a process that has collected the test, and gives each mutant a fork of it. */
export async function openWarmPytest(context: RunnerContext, subject: Subject): Promise<Method | undefined> {
  const { root, cwd, scratch, settings: { args, timeoutSeconds } } = context;
  if (!platform.isUnix || !subject.test.endsWith(".py")) return undefined;
  const sources = [...subject.sources.keys()];
  const plan = {
    root,
    scratch,
    args,
    test: join(root, subject.test),
    sources: sources.map((path) => join(root, path)),
  };
  const script = writeWarmHooks(join(scratch, "hooks"));
  const { python, variables: env } = findEnvironment(context);

  await using stack = new AsyncDisposableStack();
  const session = stack.use(
    new Session<Order>(context, (folder, signal) => {
      Deno.writeTextFileSync(join(folder, "plan.json"), JSON.stringify(plan));
      return { command: [python, script, folder], cwd, env, signal };
    }),
  );
  const probed = await session.ask({ probes: true }, timeoutSeconds);
  if (probed.status !== "pass") return undefined;
  const shortcut = new Shortcut(probed, (cases) => session.ask({ cases }, timeoutSeconds));

  const runFault = async (fault: Fault, seconds: number): Promise<Trial> => {
    const source = sources.indexOf(fault.source);
    const mutant = fault.isForced ? undefined : fault.mutant;
    const lines = mutant?.body ? [mutant.line, mutant.statementLine] : [];
    const first = await shortcut.casesFor(mutant ?? fault, lines.map((line) => `${source}:${line}`));
    return await shortcut.run(mutant ?? fault, first, async (cases) => {
      // A process that starts now must import the sources as they are.
      await session.start();
      using _edit = subject.edit(fault.source, subject.textOf(fault));
      return await session.ask({ source, cases }, seconds);
    });
  };
  const held = stack.move();
  return {
    seesCases: true,
    run: (fault, seconds) => fault ? runFault(fault, seconds) : session.ask({}, seconds),
    [Symbol.asyncDispose]: () => held.disposeAsync(),
  };
}

function writeWarmHooks(folder: string): string {
  writeHooks(folder);
  placeHooks(join(folder, "parity_warm"), {
    "__init__.py": init,
    "plugin.py": plugin,
    "server.py": server,
    "swap.py": swap,
  });
  return placeHook(folder, "warm_main.py", main);
}
