import { type Controls, isPartOfName, underControl } from "../controls.ts";
import type { LintRule, Spot } from "../rule.ts";
import type { Call, TestFile } from "../test_file.ts";
import { feedingThresholds } from "./thresholds.ts";

/** A shared generator: the calls that draw from it, and what tames it. */
interface Generator extends Controls {
  readonly draws: RegExp;
  readonly advice: string;
}

const SEEDING_FIXTURES = /seed|^hypothesis\.given\b/;
const PYTHON: readonly Generator[] = [
  {
    draws:
      /^random\.(random|rand(int|range|bytes)|getrandbits|choices?|shuffle|sample|uniform|triangular|gauss|\w+variate)$/,
    calls: (call) => seeds(call, /^random\.(seed|setstate)$/),
    mocks: /(^|\.)random(\.|$)/,
    fixtures: SEEDING_FIXTURES,
    advice: "Call random.seed(0) first, or draw from random.Random(0)",
  },
  {
    draws: /^numpy\.random\.(?!seed$|default_rng$|[gs]et_)[a-z_]+$/,
    calls: (call) => seeds(call, /^numpy\.random\.(seed|set_state)$/),
    mocks: /(^|\.)random(\.|$)/,
    fixtures: SEEDING_FIXTURES,
    advice: "Draw from numpy.random.default_rng(0)",
  },
];
const JAVASCRIPT: Generator = {
  draws: /^(Math\.random|(lodash|lodash-es|underscore)[./](shuffle|sample|sampleSize|random))$/,
  calls: ({ name }) => /seedrandom$|\bmockRandom\w*$/.test(name),
  mocks: /(^|\.)Math(\.random)?$|^(lodash|underscore)/,
  advice: "Use fixed values or a seeded generator, or mock Math.random",
};
const PRIVATE_GENERATOR = /^(random\.Random|numpy\.random\.(default_rng|RandomState))$/;

/** NumPy's draws, apart from those that choose an order. */
const SAMPLE_DATA = /^numpy\.(?!.*\.(shuffle|permutation|permuted)$)/;

/** What comes of a fraction does not equal a given number by luck. */
const FRACTIONS = /\.(randn?|random(_sample)?|uniform|(standard_)?normal)$/;

export const unseededRandom: LintRule = {
  name: "unseeded-random",
  severity: "high",
  finders: {
    python: pythonDraws,
    javascript: (file) => drawsFrom(JAVASCRIPT, file),
  },
};

/** Numerical suites check on sample data what holds for any. That fails to repeat, but seldom fails. */
function pythonDraws(file: TestFile): Spot[] {
  const spots = [...PYTHON.flatMap((generator) => drawsFrom(generator, file)), ...unseededGenerators(file)];
  if (spots.length === 0) return [];
  const [ofFractions, ofOthers] = [feedingThresholds(file, false), feedingThresholds(file, true)];
  return spots.map((spot) => {
    const { name } = file.callAt(spot.node)!;
    const isDecisive = (FRACTIONS.test(name) ? ofFractions : ofOthers).has(spot.node);
    return { ...spot, isDoubtful: SAMPLE_DATA.test(name) && !isDecisive };
  });
}

/** A helper such as `set_seed(1)` may seed any generator. */
function seeds(call: Call, own: RegExp): boolean {
  return hasSeed(call) && (own.test(call.name) || /(_seed|seed_\w+)$/.test(call.name));
}

function hasSeed({ args: [seed] }: Call): boolean {
  return seed !== undefined && !/^(\w+=)?(None|time\.time\(\))$/.test(seed.text);
}

/** `Math.random() ? a : b` is a way to give a value two types. */
function isAlwaysTrue({ node, name }: Call): boolean {
  return name === "Math.random" && (node.role === "test" || /^Math\.random\(\) >=? 0$/.test(node.parent?.text ?? ""));
}

function drawsFrom(generator: Generator, file: TestFile): Spot[] {
  const draws = file.calls.filter((call) =>
    generator.draws.test(call.name) && !isPartOfName(call) && !isAlwaysTrue(call)
  );
  if (draws.length === 0) return [];
  const isTamed = underControl(file, generator);
  return draws.filter((call) => !isTamed(call))
    .map(({ node, name }) => ({ node, message: `${name}() gives other values on each run. ${generator.advice}` }));
}

/** The draws, since a generator that is only made, or handed on, may never be used. */
function unseededGenerators(file: TestFile): Spot[] {
  const seeded = new Set<Call>();
  return file.calls.flatMap((call) => {
    const [receiver, method] = file.names.scoping.memberAt(call.callee) ?? [];
    const made = receiver && file.callAt(file.names.valueOf(receiver));
    if (!made || !PRIVATE_GENERATOR.test(made.name) || hasSeed(made)) return [];
    if (/^(seed|[gs]et_?state)$/.test(method ?? "")) seeded.add(made);
    if (seeded.has(made) || isPartOfName(call)) return [];
    return { node: call.node, message: `${made.name}() without a seed gives other values on each run. Pass it one` };
  });
}
