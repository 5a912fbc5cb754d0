import type { Tool } from "../tool.ts";
import { coverageGaps } from "./coverage_gaps.ts";
import { affectedTests, whoCovers } from "./impact.ts";
import { projectCreate, projectList } from "./projects.ts";
import { reportGet, taskList, taskStatus } from "./task_reading.ts";
import { taskCreateAndRun, taskRerun } from "./task_running.ts";
import { vetTests } from "./vet_tests.ts";

/** Each loads the library that it needs when it is first called. */
export const TOOLS: readonly Tool[] = [
  coverageGaps,
  vetTests,
  affectedTests,
  whoCovers,
  taskCreateAndRun,
  taskStatus,
  taskList,
  taskRerun,
  reportGet,
  projectList,
  projectCreate,
];
