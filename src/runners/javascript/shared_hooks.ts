import channel from "./hooks/channel.mjs" with { type: "text" };
import istanbulTables from "./hooks/istanbul_tables.mjs" with { type: "text" };
import lines from "./hooks/lines.mjs" with { type: "text" };
import outcomes from "./hooks/outcomes.mjs" with { type: "text" };
import schedule from "./hooks/schedule.mjs" with { type: "text" };
import traces from "./hooks/traces.mjs" with { type: "text" };
import { TRACER_HOOKS } from "./tracer_hooks.ts";

/** The hooks that Vitest's and Jest's own import, by their path beneath `runners/`. */
export const SHARED_HOOKS: Readonly<Record<string, string>> = {
  "javascript/hooks/channel.mjs": channel,
  "javascript/hooks/istanbul_tables.mjs": istanbulTables,
  "javascript/hooks/lines.mjs": lines,
  "javascript/hooks/outcomes.mjs": outcomes,
  "javascript/hooks/schedule.mjs": schedule,
  "javascript/hooks/traces.mjs": traces,
  ...TRACER_HOOKS,
};
