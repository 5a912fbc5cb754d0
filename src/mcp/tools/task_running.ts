import { resolve } from "node:path";
import { availableLane, LANES } from "../../generate/lanes.ts";
import type { PendingTask, TaskOptions } from "../../generate/options.ts";
import { isActive } from "../../generate/tasks.ts";
import { shortened } from "../../output/wording.ts";
import type { ParityError } from "../../system/errors.ts";
import { exists, realPathIfPresent } from "../../system/files.ts";
import { isWithin } from "../../system/paths.ts";
import { ToolError } from "../errors.ts";
import type { RootedProject } from "../projects.ts";
import { z } from "../sdk.ts";
import { type Answer, type Call, defineTool, ID, PATH, PATHS, PROJECT_ID } from "../tool.ts";
import { locateTask, TASK_INPUT } from "./task_reading.ts";

const MAX_SOURCES = 20;
const CALLS_A_MODEL = { readOnlyHint: false, destructiveHint: false, idempotentHint: false, openWorldHint: true };
const LANE_NOTE = "functional covers behaviour, and mutation kills surviving mutants. The others are not implemented.";
const WRITE = z.boolean().default(false)
  .describe("Add the kept tests to the project, as new files. Otherwise they stay in spec_dir.");

export const taskCreateAndRun = defineTool({
  name: "task_create_and_run",
  title: "Generate tests with a model",
  description: `Has the model that the project's parity.yaml names write tests for the gaps, and keeps those that pass \
vetting in a sandbox. It sends source code to that model, and spends the user's tokens. If you can write the tests \
yourself, use coverage_gaps and vet_tests instead.
Without confirm=true it only previews, and changes nothing. With it, it answers at once, and the task goes on for as \
long as this server does: follow it with task_status. portal_url shows it to the user in a browser.`,
  input: {
    project_id: PROJECT_ID,
    paths: PATHS.optional().describe("Only these sources or folders. Default: every source."),
    base_ref: z.string().min(1).optional().describe(
      "Only sources changed since this git ref. The model sees the diff.",
    ),
    branch: z.string().min(1).optional().describe("Refuse unless this branch is checked out."),
    spec_path: PATH.optional().describe("A file or folder in the project that says what the code should do."),
    spec_id: ID.optional()
      .describe("Names the spec, and so the task. Without spec_path, the spec is specs/ID or specs/ID.md."),
    lanes: z.array(z.enum(LANES)).min(1).optional().describe(`Default: functional. ${LANE_NOTE}`),
    write: WRITE,
    confirm: z.boolean().default(false).describe("true starts the task. Show the user the preview first."),
  },
  annotations: CALLS_A_MODEL,
  async run({ project_id, paths, base_ref, branch, spec_path, spec_id, lanes, write, confirm }, call): Promise<Answer> {
    const project = call.session.projects.open(project_id);
    const options: TaskOptions = {
      ...{ config: project.config, paths, since: base_ref, branch, id: spec_id, onWarning: call.onWarning },
      lanes: lanes?.map(checkedLane),
      spec: specOf(project.root, spec_path, spec_id),
    };
    const { createTask, previewTask } = await import("../../generate/generate.ts");
    if (confirm) return await start(await createTask(options), project, write, call);
    const preview = await previewTask(options);
    return {
      preview: true,
      ...{ task_id: preview.id, project_id: project.id, spec_dir: preview.folder, spec_path: preview.spec },
      ...{ branch: preview.branch, base_ref: preview.baseRef, lanes: preview.lanes, write },
      ...{ total_sources: preview.sources.length, sources: shortened(preview.sources, MAX_SOURCES) },
      ...{ provider: preview.provider, model: preview.model, token_budget: preview.tokenBudget },
      next_step: "Nothing was started. To start it, call again with confirm=true.",
    };
  },
});

export const taskRerun = defineTool({
  name: "task_rerun",
  title: "Run a task again",
  description: `Runs a task that has ended again, on the spec and diff that it first had. It starts at once, with no \
preview, and spends the user's tokens. The earlier logs and results are kept under logs/run_N in spec_dir.`,
  input: { ...TASK_INPUT, lane: z.enum(LANES).default("functional").describe(LANE_NOTE), write: WRITE },
  annotations: CALLS_A_MODEL,
  async run({ lane, write, ...input }, call): Promise<Answer> {
    const lanes = [checkedLane(lane)];
    const { project, task } = locateTask(input, call);
    if (isActive(task)) {
      const nextStep = "Wait until task_status says that it has ended.";
      throw new ToolError("task_active", `The task "${task.id}" is still ${task.state}`, nextStep);
    }
    const { rerunTask } = await import("../../generate/generate.ts");
    const pending = await rerunTask({ config: project.config, id: task.id, lanes, onWarning: call.onWarning });
    return { ...await start(pending, project, write, call), lane, rerun_count: task.run };
  },
});

async function start(task: PendingTask, project: RootedProject, write: boolean, call: Call): Promise<Answer> {
  const { session, signal, onWarning } = call;
  using unstarted = new DisposableStack();
  unstarted.use(task);
  const url = await session.portalUrl(project, task.id, onWarning);
  // A client that has cancelled would never learn of the task that spends its tokens.
  signal.throwIfAborted();
  unstarted.move();
  session.start((ending) => task.run({ write, signal: ending }));
  return { task_id: task.id, project_id: project.id, portal_url: url, spec_dir: task.folder };
}

function checkedLane(name: string): string {
  try {
    return availableLane(name);
  } catch (error) {
    const { message, hint = "" } = error as ParityError;
    throw new ToolError("lane_unavailable", message, hint);
  }
}

/** A spec goes to the model, so a client can name none outside the project, even through a link. */
function specOf(root: string, path: string | undefined, id: string | undefined): string | undefined {
  const places = path ? [path] : id ? [`specs/${id}`, `specs/${id}.md`] : [];
  if (places.length === 0) return undefined;
  const spec = places.map((place) => resolve(root, place)).find(exists);
  const real = spec && realPathIfPresent(spec);
  if (real && isWithin(root, real)) return spec;
  const message = `There is no spec at ${places.join(" or ")} within ${root}`;
  throw new ToolError("spec_not_found", message, "Give spec_path: a file or folder in the project.");
}
