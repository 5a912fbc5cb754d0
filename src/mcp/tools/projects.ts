import { isAbsolute, join } from "node:path";
import { CONFIG_FILE } from "../../config/load.ts";
import { isFile } from "../../system/files.ts";
import { ToolError } from "../errors.ts";
import { pageOf, pagingInput } from "../paging.ts";
import { readRegistry, register } from "../registry.ts";
import { z } from "../sdk.ts";
import { type Answer, defineTool, ID, PATH, READS } from "../tool.ts";

export const projectList = defineTool({
  name: "project_list",
  title: "List registered projects",
  description:
    `Lists the projects that were added with project_create. The project that the server was started in needs \
no entry: its id is ".", the default of every project_id.`,
  input: pagingInput(50),
  annotations: READS,
  run(paging, { session }): Answer {
    const projects = readRegistry(session.projects.registry);
    const { total, items, next_cursor } = pageOf(projects, paging, ({ id }) => id);
    return { count: items.length, total, projects: items, next_cursor };
  },
});

export const projectCreate = defineTool({
  name: "project_create",
  title: "Register a project",
  description: `Registers a folder that has a parity.yaml, so that other tools can name it as project_id. The entry is \
kept for this user, across sessions. It creates nothing in the folder.`,
  input: {
    id: ID.describe("A new id."),
    name: z.string().min(1).max(200).optional().describe("For people. Default: the id."),
    root_path: PATH.refine(isAbsolute, "It must be absolute").describe("The absolute path of the project's folder."),
  },
  annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: true, openWorldHint: false },
  async run({ id, name = id, root_path }, { session, signal }): Promise<Answer> {
    if (!isFile(join(root_path, CONFIG_FILE))) {
      const nextStep = 'Check root_path, or run "parity init" there.';
      throw new ToolError("no_config", `There is no ${CONFIG_FILE} in ${root_path}`, nextStep);
    }
    const entry = { id, name, root_path: Deno.realPathSync(root_path), created_at: new Date().toISOString() };
    await register(session.projects.registry, entry, signal);
    return entry;
  },
});
