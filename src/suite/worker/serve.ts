import type { CaseDeclaration } from "../api_types.ts";
import { Activity, clearTimeout, setTimeout } from "./activity.ts";
import { API_KEY } from "./api_key.ts";
import { Frames } from "./frames.ts";
import { GlobalState } from "./global_state.ts";
import { coverPitfalls } from "./pitfalls.ts";
import { problemOf } from "./problem.ts";
import type { Loaded, Message, Reply, Request, Requests, Setup } from "./protocol.ts";
import { Registry } from "./registry.ts";
import { runCase } from "./run_case.ts";
import { connect, Wire } from "./wire.ts";

/** How long leftover work gets to throw, at the end. */
const DRAIN_MS = 100;

/** By project path. Imports that are spelled out need no permission to read. */
export type Importers = Readonly<Record<string, () => Promise<unknown>>>;

type Handlers = { [Type in keyof Requests]: (request: Requests[Type][0]) => Promise<Requests[Type][1]> };

/** The cases of a loop share a line, so only their titles tell them apart. */
function nameOf({ line, groupPath, description }: CaseDeclaration): string {
  return [line, ...groupPath, description].join("\n");
}

/** The whole life of a worker: it answers one request at a time, until the coordinator hangs up. */
export async function serve(setup: Setup, importers: Importers): Promise<void> {
  using connection = await connect(setup.address);
  const wire = new Wire<Request, Message>(connection);
  const { workerId } = setup;
  const frames = new Frames(setup.root, Object.keys(importers));
  const registry = new Registry(frames);
  using activity = new Activity((thrown, origin) =>
    wire.send({ type: "stray", stray: { origin, error: problemOf(thrown, frames, origin.file) } })
  );
  Object.assign(globalThis, registry.api, { [API_KEY]: registry.api });
  using _pitfalls = coverPitfalls(registry.isCalledByTestFile);
  // A single file has nobody to disturb.
  const state = Object.keys(importers).length > 1 ? new GlobalState(setup.variables) : undefined;
  let lastFile: string | undefined;
  let isTainted = false;
  let hasRunSinceCheck = false;

  const strictly = async <T>(file: string, work: () => Promise<T>): Promise<T> => {
    const uncaught: unknown[] = [];
    const value = await activity.watch({ file }, (thrown) => uncaught.push(thrown), work);
    if (uncaught.length > 0) throw uncaught[0];
    return value;
  };
  const load = (file: string): Promise<Loaded> => strictly(file, () => registry.load(file, importers[file]!));
  const prepare = async (files: readonly string[]): Promise<null> => {
    for (const file of files) await load(file);
    for (const hook of registry.workerHooks) await strictly(files[0]!, async () => await hook({ workerId }));
    state?.accept();
    return null;
  };
  let preparation: Promise<null> | undefined;

  const handlers: Handlers = {
    load: ({ file }) => load(file).finally(() => isTainted ||= state?.hasChanged({ acceptsAdditions: true }) === true),
    // After a failure the same answer is given again, since no hook may run twice.
    prepare: ({ files }) => preparation ??= prepare(files),
    run({ index, test, seconds }) {
      const entry = registry.entry(test.file, index);
      if (!entry || nameOf(entry.declaration) !== nameOf(test)) {
        throw new Error("Its file declares other cases each time it loads: keep their names and order the same");
      }
      hasRunSinceCheck = true;
      const onAbandon = (): void => void wire.send({ type: "cleaning" });
      return runCase(entry, { test, workerId }, { seconds, activity, frames, onAbandon });
    },
    compare({ name, values }) {
      const resolvers = registry.resolvers.filter((entry) => entry.name === name).map(({ resolver }) => resolver);
      const distinct = [...new Map(resolvers.map((each) => [String(each.conflictsWith), each])).values()];
      const conflicts = (one: unknown, other: unknown): boolean =>
        distinct.some((each) => each.conflictsWith(one, other) || each.conflictsWith(other, one));
      const pairs: [number, number][] = [];
      for (const [index, value] of values.entries()) {
        for (let other = 0; other <= index; other++) if (conflicts(value, values[other])) pairs.push([other, index]);
      }
      return Promise.resolve(pairs);
    },
    drain: () =>
      new Promise((resolve) => {
        const end = (): void => (clearTimeout(timer), activity.whenIdle(undefined), resolve(null));
        const timer = setTimeout(end, DRAIN_MS);
        Deno.unrefTimer(timer);
        activity.whenIdle(end);
      }),
  };

  const reply = async (request: Request): Promise<Reply<unknown>> => {
    const file = "file" in request ? request.file : undefined;
    if (request.type === "prepare" || (file !== undefined && file !== lastFile)) {
      isTainted ||= hasRunSinceCheck && state?.hasChanged() === true;
      if (isTainted) return { type: "tainted" };
      [lastFile, hasRunSinceCheck] = [file, false];
    }
    try {
      return { type: "answer", answer: await handlers[request.type](request as never) };
    } catch (thrown) {
      return { type: "problem", error: problemOf(thrown, frames, file) };
    }
  };
  for (let request; (request = await wire.receive());) await wire.send(await reply(request));
}
