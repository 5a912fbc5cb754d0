import { ParityError } from "../system/errors.ts";
import type {
  CaseFunction,
  CaseOptions,
  GroupOptions,
  ResourceResolver,
  SuiteApi,
  WorkerContext,
} from "./api_types.ts";
import { API_KEY } from "./worker/api_key.ts";

/** The worker holds all state, so any copy of this module reaches the same cases. */
function worker(): SuiteApi {
  const api: SuiteApi | undefined = Reflect.get(globalThis, API_KEY);
  if (api) return api;
  throw new ParityError('Cannot declare a case here: run this file with "parity run"');
}

/** Declares a case. It fails if its body throws an `AssertionError`, and errors at any other throw. */
export function test(description: string, body: CaseFunction): void;
/** Declares a case with tags, a timeout, resources or permissions. */
export function test(description: string, options: CaseOptions, body: CaseFunction): void;
export function test(description: string, options: CaseOptions | CaseFunction, body?: CaseFunction): void {
  worker().test(description, options, body);
}

/** Gives a title to the cases and groups that its body declares. */
export function group(title: string, body: () => void): void;
/** Gives a title and tags to the cases and groups that its body declares. */
export function group(title: string, options: GroupOptions, body: () => void): void;
export function group(title: string, options: GroupOptions | (() => void), body?: () => void): void {
  worker().group(title, options, body);
}

/** Runs before each case of the enclosing group or test file or, at the top of any other module, of the run. */
export function beforeEach(hook: CaseFunction): void {
  worker().beforeEach(hook);
}

/** Runs after each case that `beforeEach` would run before, even a failed one. */
export function afterEach(hook: CaseFunction): void {
  worker().afterEach(hook);
}

/** Runs once in each worker process, before its first case. */
export function beforeWorker(hook: (context: WorkerContext) => unknown): void {
  worker().beforeWorker(hook);
}

/** Says when two cases that name this resource must not run at the same time. */
export function registerResource<Value>(name: string, resolver: ResourceResolver<Value>): void {
  worker().registerResource(name, resolver);
}
