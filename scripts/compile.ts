// Builds Parity as one executable. Deno downloads its runtime for that, denort, at the first build for a target.
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { messageOf } from "../src/system/errors.ts";
import { compileArguments, programName, REPOSITORY, TARGETS } from "./shipping/program.ts";
import { refuse } from "./shipping/script.ts";

const USAGE = `usage: deno task compile [--target TARGET] [--output FILE]\ntargets: ${TARGETS.join(" ")}`;

function readOptions(): { target: string; output?: string } {
  try {
    return parseArgs({
      options: { target: { type: "string", default: Deno.build.target }, output: { type: "string" } },
    })
      .values;
  } catch (error) {
    refuse(`${messageOf(error)}\n${USAGE}`, 2);
  }
}

const { target, output } = readOptions();
if (!TARGETS.includes(target)) refuse(`Cannot compile for "${target}"\n${USAGE}`, 2);
// A task runs in the repository, wherever it was called from.
const file = output
  ? resolve(Deno.env.get("INIT_CWD") ?? ".", output)
  : resolve(REPOSITORY, "dist", programName(target));
const compiler = new Deno.Command(Deno.execPath(), { args: compileArguments(target, file), cwd: REPOSITORY }).spawn();
Deno.exit((await compiler.status).code);
