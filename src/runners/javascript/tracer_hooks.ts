import callers from "./tracer/callers.cjs" with { type: "text" };
import files from "./tracer/files.cjs" with { type: "text" };
import log from "./tracer/log.cjs" with { type: "text" };
import outside from "./tracer/outside.cjs" with { type: "text" };
import tracer from "./tracer/tracer.cjs" with { type: "text" };
import variables from "./tracer/variables.cjs" with { type: "text" };
import wrap from "./tracer/wrap.cjs" with { type: "text" };

/** The tracer that every runner on Node preloads, by its path beneath `runners/`. */
export const TRACER_HOOKS: Readonly<Record<string, string>> = {
  "javascript/tracer/callers.cjs": callers,
  "javascript/tracer/files.cjs": files,
  "javascript/tracer/log.cjs": log,
  "javascript/tracer/outside.cjs": outside,
  "javascript/tracer/tracer.cjs": tracer,
  "javascript/tracer/variables.cjs": variables,
  "javascript/tracer/wrap.cjs": wrap,
};
