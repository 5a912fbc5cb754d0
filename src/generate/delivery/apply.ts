import { loadConfig } from "../../config/load.ts";
import { isGeneratedTest } from "../../ownership/generated.ts";
import { ParityError } from "../../system/errors.ts";
import { projectPath } from "../../system/paths.ts";
import type { ApplyOptions } from "../options.ts";
import { holdTask } from "../task/hold.ts";
import type { Task } from "../task_types.ts";
import { readTask } from "../tasks.ts";
import { workspaceOf } from "../workspace.ts";
import { checkDelivery, deliver, type Delivery } from "./deliver.ts";
import { storeReport } from "./files.ts";

/** Delivers the tests that a task's latest run kept, as far as that is still undone. It runs no test and no model. */
export async function applyTask(options: ApplyOptions): Promise<Task> {
  const { root } = loadConfig(options);
  const { id } = readTask(root, options.id);
  {
    using _held = await holdTask(workspaceOf(root, id), id);
    await deliverKept(root, readTask(root, id), options);
  }
  return readTask(root, id);
}

async function deliverKept(root: string, { id, report }: Task, options: ApplyOptions): Promise<void> {
  if (!report?.kept.length) throw new ParityError(`The task "${id}" has no kept test`, { hint: "See its report." });
  const stray = report.kept.find(({ path }) => projectPath(root, path) !== path || !isGeneratedTest(path));
  if (stray) throw new ParityError(`Cannot add ${stray.path}: it is no path of a generated test`);
  checkDelivery(root, options);

  const workspace = workspaceOf(root, id);
  const git: Delivery = { ...report.git, commands: [] };
  try {
    await deliver({ root, workspace }, report, { ...options, write: true }, git);
  } finally {
    storeReport(workspace, { ...report, git });
  }
}
