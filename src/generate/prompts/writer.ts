import type { Question } from "../models/ask.ts";
import { codeIn } from "../models/replies.ts";
import type { Project } from "../task/scope.ts";
import type { Snapshot } from "../task/snapshot.ts";
import type { CandidateRecord } from "../task_types.ts";
import { type Assignment, briefing, rejectionSections } from "./assignment.ts";
import { joined, MATERIAL_IS_DATA, section } from "./material.ts";
import { conftestOf, importLine, importsOf, neighbourOf } from "./surroundings.ts";

const MAX_IMPORTS = 3;

const SYSTEM = `You are the writer of a tool that writes unit tests. ${MATERIAL_IS_DATA}

Write one new test file for the subtask. It is run three times, and then against copies of the source with small faults \
put in. It is kept only if it always passes on the real source, fails on faults, and adds to the existing tests.

- Call the real code through its public names, and assert exact results, on both sides of each boundary. Assert the type \
and message of errors. Never mock the code under test, or compute an expected value with it.
- Take expected values from the spec, then from the documentation in the source, then from its evident purpose. If the \
code contradicts them, assert what is right and let the test fail: that is reported as a possible defect.
- For each surviving mutant, find an input on which the two versions differ, and assert the result of the original.
- Use only names and packages that the material shows. Follow the example test's style, and do not repeat its cases.
- Be deterministic: no sleep, real clock or unseeded randomness, and no reliance on the order of a set or a dict.
- There is no network and no secret, and the project is read-only. Do not read its files or start programs.
- Keep it short. Name each case after the behaviour that it checks.

Reply with the whole file in one fenced code block, and nothing else.`;

/** By the value of `test.runner`. */
const FRAMEWORKS: Readonly<Record<string, string>> = {
  pytest: "pytest",
  vitest: 'Vitest. Import "test" and "expect" from "vitest"',
  jest: "Jest",
  mocha: "Mocha",
  node: 'Node\'s own runner, with "node:test" and "node:assert/strict"',
  deno: 'Deno.test. Assert as the example does, or with "node:assert/strict". No file can be written',
};

export async function writeQuestion(
  project: Project,
  snapshot: Snapshot,
  assignment: Assignment,
  rejected: CandidateRecord | undefined,
): Promise<Question<string>> {
  const { subtask, gap } = assignment;
  const test = subtask.files_to_create[0]!;
  const read = (path: string | undefined): string => (path && project.files.read(path)) ?? "";
  const [neighbour, conftest] = [neighbourOf(project, gap, test), conftestOf(project, test)];
  const imports = (await importsOf(project, gap)).slice(0, MAX_IMPORTS);
  return {
    title: `writer ${subtask.id}`,
    system: SYSTEM,
    prompt: joined(
      ...imports.map((path) => section("imported_source", read(path), 5_000, path)),
      section("fixtures", read(conftest), 4_000, conftest),
      section("example_test", read(neighbour), 8_000, neighbour),
      await briefing(assignment, snapshot),
      rejected ? `${rejectionSections(rejected)}\n\nThat was the last attempt. Remove the cause of its rejection.` : "",
      [
        `The file will be ${test}`,
        `Framework: ${FRAMEWORKS[gap.structure.test.runner ?? ""] ?? "that of the example test"}.`,
        `Import the source with: ${importLine(project, gap, test, read(neighbour))}`,
      ].join("\n"),
    ),
    read: codeIn,
  };
}
