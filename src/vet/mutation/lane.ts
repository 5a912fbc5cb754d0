import { counted } from "../../output/wording.ts";
import type { Suite } from "../../record/suites.ts";
import type { Method, Subject } from "../../runners/warm/method.ts";
import { WARM_METHODS, type WarmOpener } from "../../runners/warm/methods.ts";
import type { ProjectCopy } from "../copy/project_copy.ts";
import type { Examined } from "../examine.ts";
import type { Lab } from "../lab.ts";
import type { MutantStatus } from "../results.ts";
import { confinedIn } from "../runs.ts";
import { type KnownMutant, mutated } from "./catalog.ts";
import { withForcedFailure } from "./forced_failure.ts";
import { generalMethod } from "./general.ts";
import { Judge } from "./judge.ts";

/** Some of a test's mutants, to be tried one after another. */
export interface Share {
  readonly examined: Examined;
  readonly mutants: readonly KnownMutant[];
  isDone(): boolean;
  onOutcome(mutant: KnownMutant, status: MutantStatus): void;
}

type Opener = (copy: ProjectCopy, subject: Subject) => Promise<Method | undefined> | Method;

/** A copy of the project that serves one share at a time. */
export class Lane implements Disposable {
  readonly #lab: Lab;
  #copy: ProjectCopy | undefined;

  constructor(lab: Lab) {
    this.#lab = lab;
  }

  /** Tries each mutant by the fastest method that can. Gives the sources whose copy is not what the test runs. */
  async work(share: Share, signal: AbortSignal): Promise<string[]> {
    const { test, suite, candidate } = share.examined;
    const warm = this.#lab.options.warm === false ? undefined : await WARM_METHODS[suite.settings.runner ?? ""]?.();
    const general: Opener = (copy, subject) => generalMethod(copy, suite, subject, signal);
    const openers = warm ? [confining(warm, suite, signal), general] : [general];
    const left = new Set(share.mutants);
    const onOutcome: Share["onOutcome"] = (mutant, status) => (left.delete(mutant), share.onOutcome(mutant, status));
    let unproven: string[] = [];
    if (candidate) this[Symbol.dispose]();
    for (const opener of openers) {
      if (left.size === 0 || share.isDone()) break;
      if (warm && opener === general) {
        this.#lab.notice(
          `Starting the runner anew for ${counted(left.size, "mutant")} of ${test}, since a warm one could differ.`,
        );
        this[Symbol.dispose]();
      }
      let isFirst = true;
      const open = async (): Promise<Method | undefined> => {
        if (!isFirst) this[Symbol.dispose]();
        isFirst = false;
        const copy = this.#copy ??= this.#lab.newCopy(candidate);
        return await opener(copy, await this.#subjectOf(copy, share.examined, [...left]));
      };
      await using judge = new Judge({ open, timeoutSeconds: suite.timeoutSeconds, isDone: share.isDone, onOutcome });
      await judge.judge([...left]);
      unproven = [...judge.unproven];
    }
    if (candidate || left.size > 0) this[Symbol.dispose]();
    return unproven;
  }

  [Symbol.dispose](): void {
    this.#copy?.[Symbol.dispose]();
    this.#copy = undefined;
  }

  async #subjectOf(copy: ProjectCopy, { test }: Examined, all: readonly KnownMutant[]): Promise<Subject> {
    const sources = new Map(
      await Promise.all(
        [...Map.groupBy(all, ({ source }) => source)].map(async ([source, mutants]) =>
          [source, { ...await this.#lab.catalog.fileOf(source), mutants }] as const
        ),
      ),
    );
    return {
      test,
      sources,

      textOf({ source, mutant, isForced, isEmptied }): string {
        if (isEmptied) return withForcedFailure(source, "");
        const { text } = sources.get(source)!;
        const changed = mutant ? mutated(text, mutant) : text;
        return isForced ? withForcedFailure(source, changed) : changed;
      },
      edit(source, changed): Disposable {
        const { text, encode } = sources.get(source)!;
        copy.write(source, encode(changed));
        return { [Symbol.dispose]: () => copy.write(source, encode(text)) };
      },
    };
  }
}

function confining(open: WarmOpener, suite: Suite, signal: AbortSignal): Opener {
  const settings = { ...suite.settings, timeoutSeconds: suite.timeoutSeconds };
  return async (copy, subject) => {
    await using stack = new AsyncDisposableStack();
    const confined = await confinedIn(copy, { ...suite, settings }, signal, (context) => open(context, subject));
    const method = stack.use(stack.use(confined).answer);
    if (!method) return undefined;
    const held = stack.move();
    return { ...method, [Symbol.asyncDispose]: () => held.disposeAsync() };
  };
}
