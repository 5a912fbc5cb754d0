import assert from "node:assert/strict";
import { join } from "node:path";
import { exists } from "../../src/system/files.ts";
import type { Arena } from "./arena.ts";
import { checkEnding, checkWreck, type Landing, type Reference } from "./checks.ts";
import { hinderParity, killParity, type Moment, spawnParity, survivors } from "./processes.ts";
import { REPORTS, TASK } from "./scenarios.ts";

/** Gives a whole number from 0 to just below its argument. */
export type Draw = (limit: number) => number;

/** One way to disturb a run. */
export interface Fault {
  readonly name: string;
  /** How often it strikes in the full form, and in the short. */
  readonly times: readonly [full: number, short: number];
  /** Draws the particulars. `strike` gives nothing if the run ended before the fault could reach it. */
  plan(arena: Arena, reference: Reference, draw: Draw): { detail: string; strike(): Promise<Landing | undefined> };
}

const FROZEN = [".", ".parity", REPORTS, ".parity/store.sqlite", ".parity/tmp", TASK, "tests", ".git"];

export const FAULTS: readonly Fault[] = [{
  name: "SIGKILL",
  times: [200, 20],
  plan(arena, reference, draw) {
    const moment = drawMoment(reference, draw);
    return {
      detail: describe(moment),
      async strike() {
        const ending = await killParity(arena, reference.scenario.args, moment);
        checkEnding(ending, reference.scenario);
        return ending.code > 1 ? await checkWreck(arena, reference, false) : undefined;
      },
    };
  },
}, {
  name: "full disk",
  times: [80, 10],
  plan(arena, reference, draw) {
    const moment = drawMoment(reference, draw);
    const few = draw(2 ** draw(4));
    const room = draw(3) ? { pages: few, inodes: 10_000 } : { pages: 10_000, inodes: few };
    return {
      detail: `with ${room.pages} pages and ${room.inodes} inodes free ${describe(moment)}`,
      async strike() {
        const ending = await hinderParity(arena, reference.scenario.args, moment, () => arena.shrink(room));
        if (ending) checkEnding(ending, reference.scenario, /space|disk is full/i);
        return ending && await checkWreck(arena, reference, true);
      },
    };
  },
}, {
  name: "read-only",
  times: [40, 7],
  plan(arena, reference, draw) {
    const present = [...FROZEN.map((path) => join(arena.root, path)).filter(exists), arena.temporary];
    const path = present[draw(present.length)]!;
    return {
      detail: path,
      async strike() {
        {
          using _frozen = arena.freeze(path);
          checkEnding(await spawnParity(arena, reference.scenario.args), reference.scenario, /read-?only|permissions/i);
        }
        return await checkWreck(arena, reference, true);
      },
    };
  },
}, {
  name: "three at once",
  times: [20, 3],
  plan: (arena, { scenario }) => ({
    detail: "",
    async strike() {
      const endings = await Promise.all([1, 2, 3].map(() => spawnParity(arena, scenario.args)));
      for (const ending of endings) checkEnding(ending, scenario, /The task "more" is still running/);
      assert.ok(endings.some(({ code }) => code === (scenario.code ?? 0)));
      assert.deepEqual(await survivors(), []);
      return "new";
    },
  }),
}];

function drawMoment({ moments }: Reference, draw: Draw): Moment {
  // Half go by the kind of call first, or the many writes of pages would crowd out the few renames.
  const kinds = [...Map.groupBy(moments, ({ call }) => call).values()];
  const among = draw(2) ? moments : kinds[draw(kinds.length)]!;
  return among[draw(among.length)]!;
}

function describe({ call, count, text }: Moment): string {
  return `at ${call} ${count}, about ${text}`;
}
