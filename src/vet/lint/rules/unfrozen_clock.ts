import { type Controls, isPartOfName, underControl } from "../controls.ts";
import type { LintRule, Spot } from "../rule.ts";
import type { Call, TestFile } from "../test_file.ts";
import { fakesTimers } from "./sleep.ts";

interface Clock extends Controls {
  reads(call: Call): boolean;
  readonly advice: string;
}

const PYTHON: Clock = {
  reads: ({ name }) =>
    /^((datetime\.)?date(time)?|arrow|pendulum|pandas\.Timestamp|django\.utils\.timezone)\.(now|utcnow|today)$/
      .test(name) || /^time\.time(_ns)?$/.test(name),
  calls: ({ name }) => /\b(freeze_time|time_machine\.travel|travel_to|mark\.time_machine)$/.test(name),
  mocks: /(^|\.)(datetime|date|time|time_ns|now|utcnow|today)$/,
  fixtures: /freez|frozen|time_machine|(fake|mock|fixed)_(time|clock|now)/,
  advice: "Use a fixed time, or freeze the clock with time-machine or freezegun",
};

/** A date here is nearly always there for its type, as in `{ createdAt: new Date() }`. */
const SAMPLE_DATA = ["ArrayExpression.elements", "ObjectProperty.value"];

const JAVASCRIPT: Clock = {
  reads: ({ node, name, args }) =>
    /^(Date\.now|Temporal\.Now\.(?!timeZone)\w+|luxon\.DateTime\.now)$/.test(name) ||
    (/^(Date|moment|dayjs)$/.test(name) && args.length === 0 && !SAMPLE_DATA.includes(node.slot)),
  calls: (call) => fakesTimers(call) || /(\bset(System|Fixed)Time|^mockdate\.set|^timekeeper\.freeze)$/.test(call.name),
  mocks: /(^|\.)Date(\.now)?$/,
  advice: "Use a fixed time, or fake timers",
};

export const unfrozenClock: LintRule = {
  name: "unfrozen-clock",
  severity: "medium",
  finders: { python: (file) => readings(PYTHON, file), javascript: (file) => readings(JAVASCRIPT, file) },
};

function readings(clock: Clock, file: TestFile): Spot[] {
  const reads = file.calls.filter((call) => clock.reads(call) && !isPartOfName(call));
  if (reads.length === 0) return [];
  const isFrozen = underControl(file, clock);
  return reads.filter((call) => !isFrozen(call))
    .map(({ node, name }) => ({ node, message: `${name}() reads the real clock. ${clock.advice}` }));
}
