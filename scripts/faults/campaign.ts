// deno-lint-ignore-file no-console
import assert from "node:assert/strict";
import { messageOf } from "../../src/system/errors.ts";
import { shortHash } from "../../src/system/hashes.ts";
import type { Arena } from "./arena.ts";
import { checkNextRun, checkSelection, type Landing, type Reference, statusOf } from "./checks.ts";
import { type Draw, type Fault, FAULTS } from "./kinds.ts";
import { traceParity } from "./processes.ts";
import { makeProject, type Scenario, SCENARIOS } from "./scenarios.ts";
import { layoutOf, stateOf } from "./state.ts";

/** The number of calls varies a little between runs, so a late moment may never come. Another is then drawn. */
const MAX_DRAWS = 20;

interface Campaign {
  readonly seed: number;
  readonly isShort: boolean;
  /** Keeps the trials whose label holds this text. */
  readonly only: string;
}

/** Runs every trial, prints where they landed, and says whether all held. */
export async function runCampaign(arena: Arena, { seed, isShort, only }: Campaign): Promise<boolean> {
  const rota = SCENARIOS.flatMap((scenario) =>
    Array.from({ length: scenario.weight }, (_, turn) => ({ scenario, turn }))
  ).sort((left, right) => left.turn - right.turn).map(({ scenario }) => scenario);
  const references = new Map<Scenario, Reference>();
  const tally: Record<string, Record<Landing | "broken", number>> = {};
  for (const fault of FAULTS) {
    for (let number = 1; number <= fault.times[Number(isShort)]!; number++) {
      // Each fault starts elsewhere, so that the few trials of the short form reach every scenario.
      const scenario = rota[(number - 1 + seed + FAULTS.indexOf(fault) * 7) % rota.length]!;
      const row = `${fault.name}: ${scenario.name}`;
      const label = `${row} #${number}.`;
      if (!label.includes(only)) continue;
      if (!references.has(scenario)) references.set(scenario, await referenceOf(arena, scenario));
      const landing = await trial(arena, references.get(scenario)!, fault, drawing(`${seed} ${label}`), label);
      for (const name of [row, `${fault.name}: all`]) {
        (tally[name] ??= { old: 0, partial: 0, new: 0, broken: 0 })[landing]++;
      }
    }
  }
  console.table(Object.fromEntries(Object.entries(tally).sort()));
  const rows = Object.values(tally);
  return rows.length > 0 && rows.every(({ broken }) => broken === 0);
}

async function referenceOf(arena: Arena, scenario: Scenario): Promise<Reference> {
  arena.restore();
  makeProject(arena);
  await scenario.prepare(arena);
  arena.save(scenario.name);
  const before = stateOf(arena);
  const { code, stdout, stderr, moments } = await traceParity(arena, scenario.args);
  assert.equal(code, scenario.code ?? 0, stdout + stderr);
  const after = stateOf(arena);
  assert.notDeepEqual(after, before);
  return { scenario, before, after, moments, layout: new Set(layoutOf(arena)), status: statusOf(arena) };
}

async function trial(
  arena: Arena,
  reference: Reference,
  fault: Fault,
  draw: Draw,
  label: string,
): Promise<Landing | "broken"> {
  let detail = "";
  try {
    for (let attempt = 0; attempt < MAX_DRAWS; attempt++) {
      arena.restore(reference.scenario.name);
      const plan = fault.plan(arena, reference, draw);
      detail = plan.detail;
      const landing = await plan.strike();
      if (!landing) continue;
      arena.save("wreck");
      await checkNextRun(arena, reference);
      arena.restore("wreck");
      await checkSelection(arena);
      return landing;
    }
    throw new Error("The fault never reached the run");
  } catch (error) {
    console.error(`BROKEN ${label} ${detail}\n${messageOf(error)}\n`);
    return "broken";
  }
}

/** Each trial has its own sequence, so that it can be run again alone. */
function drawing(seed: string): Draw {
  let count = 0;
  return (limit) => parseInt(shortHash(`${seed} ${count++}`).slice(0, 8), 16) % limit;
}
