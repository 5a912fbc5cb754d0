import { dirname, join } from "node:path";
import { unlessMissing } from "../../system/errors.ts";
import { readText } from "../../system/files.ts";
import { placeHook } from "../hook_files.ts";
import { junitIn } from "../junit_cases.ts";
import type { RunnerContext } from "../runner.ts";
import hook from "./hooks/observe.php" with { type: "text" };

/** PHPUnit discards the lines of a case that asserts nothing, is skipped or is incomplete. */
const UNCOUNTED_CASE = /<testcase [^>]*assertions="0"|<skipped\b/;

/** Reports the files that each test's process has included. */
export class Observer {
  /** The script that writes what a process has seen. */
  readonly hook: string;
  /** The folder of installed packages, with its final slash. */
  readonly libraries: string;
  readonly #context: RunnerContext;

  constructor(context: RunnerContext, autoloader: string) {
    this.#context = context;
    this.libraries = `${dirname(autoloader).replace(/\/PHPUnit$/, "")}/`;
    this.hook = placeHook(context.scratch, "observe.php", hook);
  }

  /** The options that have a new PHP process write into a test's folder. */
  optionsFor(folder: string): string[] {
    const settings = { "auto_prepend_file": this.hook, "parity.observation": seenIn(folder) };
    return Object.entries(settings).flatMap(([name, path]) => ["-d", `${name}="${path.replace(/["\\$]/g, "\\$&")}"`]);
  }

  /** Hands over what the hook wrote into a test's folder, unless the process died first. */
  report(test: string, folder: string): void {
    const text = unlessMissing(() => readText(seenIn(folder)));
    if (!text) return;
    const { included, starts }: { included: string[]; starts: boolean } = JSON.parse(text);
    const path = join(this.#context.root, test);
    // An autoloader that is the project's own may lie beside its code.
    const modules = included.filter((file) => path.startsWith(this.libraries) || !file.startsWith(this.libraries));
    const isCounted = !UNCOUNTED_CASE.test(unlessMissing(() => readText(junitIn(folder))) ?? "");
    // What the bootstrap runs is never measured.
    const start = modules.indexOf(path);
    this.#context.observed(test, {
      traces: starts ? [] : ["modules"],
      modules,
      unmeasured: isCounted && start >= 0 ? modules.slice(0, start) : modules,
      processes: starts ? ["php"] : [],
    });
  }
}

function seenIn(folder: string): string {
  return join(folder, "seen.json");
}
