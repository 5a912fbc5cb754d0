import activity from "./worker/activity.ts" with { type: "text" };
import apiKey from "./worker/api_key.ts" with { type: "text" };
import argumentChecks from "./worker/arguments.ts" with { type: "text" };
import frames from "./worker/frames.ts" with { type: "text" };
import globalState from "./worker/global_state.ts" with { type: "text" };
import limits from "./worker/limits.ts" with { type: "text" };
import pitfalls from "./worker/pitfalls.ts" with { type: "text" };
import problem from "./worker/problem.ts" with { type: "text" };
import registry from "./worker/registry.ts" with { type: "text" };
import runCase from "./worker/run_case.ts" with { type: "text" };
import serve from "./worker/serve.ts" with { type: "text" };
import wire from "./worker/wire.ts" with { type: "text" };

/** By file name. Embedded as text, because the Deno that runs them is not this program, and may not reach its URL. */
export const WORKER_MODULES: Readonly<Record<string, string>> = {
  "activity.ts": activity,
  "api_key.ts": apiKey,
  "arguments.ts": argumentChecks,
  "frames.ts": frames,
  "global_state.ts": globalState,
  "limits.ts": limits,
  "pitfalls.ts": pitfalls,
  "problem.ts": problem,
  "registry.ts": registry,
  "run_case.ts": runCase,
  "serve.ts": serve,
  "wire.ts": wire,
};
