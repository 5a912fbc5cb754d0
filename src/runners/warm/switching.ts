import type { Mutant } from "../../syntax/mutation/mutants.ts";
import { type Fault, FORCED_MESSAGE, type Method, type Subject, type Trial } from "./method.ts";
import type { Session } from "./session.ts";
import { Shortcut } from "./shortcut.ts";
import { withSwitches } from "./switches.ts";

/** What one run of a JavaScript test does. switchboard.mjs is the other side. */
export interface SwitchOrder {
  /** The numbers of the switches that are on. */
  readonly on: readonly number[];
  readonly cases?: readonly number[] | undefined;
  readonly probes?: boolean;
  /** Whether the next run must have a new worker. */
  readonly retires: boolean;
}

/** Writes every mutant into the sources at once, so that a run only has to load the compiled modules anew. */
export async function openSwitching(
  session: Session<SwitchOrder>,
  subject: Subject,
  timeoutSeconds: number,
): Promise<Method | undefined> {
  await using stack = new AsyncDisposableStack();
  const numbers = new Map<Mutant | string, number>();
  const numberOf = (key: Mutant | string): number => numbers.getOrInsert(key, numbers.size);
  for (const [source, { text, mutants }] of subject.sources) {
    const forced = `\n;if (__parityIs(${numberOf(source)})) throw new Error("${FORCED_MESSAGE}");\n`;
    stack.use(subject.edit(source, withSwitches(text, mutants, numberOf) + forced));
  }
  stack.use(session);

  const first = await session.ask({ on: [], probes: true, retires: false }, timeoutSeconds);
  if (first.status !== "pass" || !first.probe) return undefined;
  // If a second run in the same worker takes another course, something outlives the modules.
  const second = await session.ask({ on: [], probes: true, retires: false }, timeoutSeconds);
  const isRepeatable = second.status === "pass" &&
    JSON.stringify(second.probe?.reach) === JSON.stringify(first.probe.reach);
  const retires = !isRepeatable;
  if (retires) await session.ask({ on: [], cases: [], retires }, timeoutSeconds);
  const { reach } = first.probe;
  const shortcut = new Shortcut(
    isRepeatable ? second : first,
    (cases) => session.ask({ on: [], cases, retires }, timeoutSeconds),
  );

  const runFault = async ({ source, mutant, isForced }: Fault, seconds: number): Promise<Trial> => {
    const on = [...mutant ? [numberOf(mutant)] : [], ...isForced ? [numberOf(source)] : []];
    if (isRepeatable && on.every((number) => !reach[number])) {
      return { status: "pass", output: "", durationMs: 0 };
    }
    const key = mutant && !isForced ? mutant : {};
    return await shortcut.run(
      key,
      await shortcut.casesFor(key, on.map(String)),
      (cases) => session.ask({ on, cases, retires }, seconds),
    );
  };
  const held = stack.move();
  return {
    seesCases: true,
    run: (fault, seconds) => fault ? runFault(fault, seconds) : session.ask({ on: [], retires }, seconds),
    [Symbol.asyncDispose]: () => held.disposeAsync(),
  };
}
