import { join } from "node:path";
import { formatJson } from "../../output/escape.ts";
import { ParityError, unlessMissing } from "../../system/errors.ts";
import { isFile, readText, remove } from "../../system/files.ts";
import { mergeBase } from "../../system/git.ts";
import { readJsonObject } from "../../system/json.ts";
import type { Workspace } from "../workspace.ts";
import { diffOf } from "./repository.ts";
import type { Project, Scope } from "./scope.ts";
import { readSpec } from "./spec.ts";

const CREATE_AGAIN = "Create the task again.";

/** What a task was given. Every run of it reads the same. */
export interface Snapshot {
  /** Empty without a spec. */
  readonly spec: string;
  /** Empty without a base ref. */
  readonly diff: string;
  readonly mergeBase: string | undefined;
  readonly sources: readonly string[];
}

/** Writes `context/`, whose files are read-only. `source.json` comes last, and so marks it as whole. */
export function takeSnapshot(project: Project, { spec, checkout, baseRef, sources }: Scope, to: Workspace): void {
  const { config: { root }, files, redact } = project;
  remove(to.context);
  const base = baseRef === undefined ? null : mergeBase(root, baseRef);
  const contents = {
    "spec.md": spec && readSpec(project, spec.path),
    "diff.patch": base === null ? undefined : redact(diffOf(root, base, sources, (path) => files.read(path))),
    "source.json": formatJson({
      spec_dir: spec?.path ?? null,
      branch: checkout.branch,
      base_ref: baseRef ?? null,
      merge_base: base,
      sha_at_handover: checkout.sha,
      snapshotted_at: new Date().toISOString(),
      sources,
    }),
  };
  Deno.mkdirSync(to.context);
  for (const [name, text] of Object.entries(contents)) {
    if (text !== undefined) Deno.writeTextFileSync(join(to.context, name), text, { mode: 0o444 });
  }
}

export function readSnapshot({ context }: Workspace): Snapshot {
  const file = join(context, "source.json");
  const { sources, merge_base: base } = isFile(file) ? readJsonObject(file, CREATE_AGAIN) : {};
  if (!Array.isArray(sources)) throw new ParityError(`There is no snapshot in ${context}`, { hint: CREATE_AGAIN });
  const text = (name: string): string => unlessMissing(() => readText(join(context, name))) ?? "";
  const mergeBase = typeof base === "string" ? base : undefined;
  return { spec: text("spec.md"), diff: text("diff.patch"), mergeBase, sources };
}
