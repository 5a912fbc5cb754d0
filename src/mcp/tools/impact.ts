import { pageOf, pagingInput } from "../paging.ts";
import { z } from "../sdk.ts";
import { type Answer, defineTool, PATH, PROJECT_ID, READS, RUNS_TESTS } from "../tool.ts";

export const affectedTests = defineTool({
  name: "affected_tests",
  title: "List affected tests",
  description: `Lists the test files that the changes since their last recorded run can break, each with the reasons. \
Use it after editing to learn which tests to run. It runs none. "all" is true when one cause, such as a new lock \
file, reaches every test. A test that was never recorded is affected: coverage_gaps with refresh=true runs and records \
the affected tests.`,
  input: { ...pagingInput(50), project_id: PROJECT_ID },
  // To list the tests, it may start the framework, which runs the project's config.
  annotations: RUNS_TESTS,
  async run({ project_id, ...paging }, { session, signal, progress, onWarning }): Promise<Answer> {
    const { config } = session.projects.find(project_id);
    const { affected } = await import("../../record/affected.ts");
    const found = await affected({ config, signal, onWarning, onEvent: progress.onTestEvent });
    const { total, items, next_cursor } = pageOf(found.tests, paging, ({ test }) => test, (test) => test);
    return { all: found.all, total, project_tests: found.total, tests: items, next_cursor };
  },
});

export const whoCovers = defineTool({
  name: "who_covers",
  title: "Find the tests behind a file or line",
  description: `Lists the test files that executed a line or, without a line, that depend on a file in any way. \
Use it to find the tests to read or run for some code. Origins: "runtime" was seen in a run, "static" follows from \
imports, "manual" is declared in the config. It answers from recorded runs, which coverage_gaps with refresh=true makes.`,
  input: {
    path: PATH.describe("A source, or any file that tests read."),
    line: z.int().min(1).max(2 ** 31).optional().describe("As the file is numbered now, from 1."),
    ...pagingInput(50),
    project_id: PROJECT_ID,
  },
  annotations: READS,
  async run({ path, line, project_id, ...paging }, { session, onWarning }): Promise<Answer> {
    const { config } = session.projects.find(project_id);
    const { tests } = await (await import("../../impact/who.ts")).who({ config, path, line, onWarning });
    const { total, items, next_cursor } = pageOf(tests, paging, ({ test }) => test, (test) => test);
    return { total, tests: items, next_cursor };
  },
});
