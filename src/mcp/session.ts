import type { Portal } from "../portal/serve.ts";
import { messageOf } from "../system/errors.ts";
import type { Projects, RootedProject } from "./projects.ts";

/** All that lasts for as long as one client stays. Disposing of it ends its work, and waits for that to clean up. */
export class Session implements AsyncDisposable {
  readonly projects: Projects;
  readonly #onWarning: (message: string) => void;
  readonly #ending = new AbortController();
  readonly #work = new Set<Promise<unknown>>();
  readonly #portals = new Map<string, Promise<Portal>>();

  constructor(projects: Projects, onWarning: (message: string) => void) {
    this.projects = projects;
    this.#onWarning = onWarning;
  }

  /** Starts work that outlives its call, or that a client may stop waiting for. Its failure is a warning. */
  start(work: (signal: AbortSignal) => Promise<unknown>): void {
    const { signal } = this.#ending;
    const ended = work(signal).catch((error) => signal.aborted || this.#onWarning(messageOf(error)));
    this.#work.add(ended);
    ended.then(() => this.#work.delete(ended));
  }

  /** The page of a task, on a portal that starts at first need. Without one the task still runs. */
  async portalUrl(project: RootedProject, id: string, onWarning: (message: string) => void): Promise<string | null> {
    const { signal } = this.#ending;
    const open = async (): Promise<Portal> =>
      await (await import("../portal/serve.ts")).startPortal({ config: project.config, signal });
    try {
      return (await this.#portals.getOrInsertComputed(project.root, open)).taskUrl(id);
    } catch (error) {
      this.#portals.delete(project.root);
      onWarning(`There is no portal: ${messageOf(error)}`);
      return null;
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#ending.abort(new Error("The client of parity mcp left"));
    // A call that is ending may still start a task.
    while (this.#work.size > 0) await Promise.all(this.#work);
    await Promise.allSettled(this.#portals.values().map(async (portal) => await (await portal).close()));
  }
}
