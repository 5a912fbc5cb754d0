import { isFunction } from "../../../syntax/names/javascript.ts";
import type { PlainNode } from "../../../syntax/plain_tree.ts";
import { type Controls, underControl } from "../controls.ts";
import type { LintRule, Spot } from "../rule.ts";
import type { Call, TestFile } from "../test_file.ts";

const MESSAGE = "A real wait is too short on a busy machine. Wait for the event itself, or use a fake clock";
const PYTHON_SLEEP = /^(time|asyncio|trio|anyio|gevent|eventlet)\.sleep$/;
const JAVASCRIPT_SLEEP = /^(timers[/.]promises\.(setTimeout|scheduler\.wait)|Bun\.sleep\w*|.*\.waitForTimeout)$/;
const HELPER = /^(\w+\.)?(sleep|delay|wait)$/;

const PYTHON_CONTROLS: Controls = {
  calls: ({ name }) => /\bMockClock$/.test(name),
  mocks: /(^|\.)(sleep|time)$/,
  fixtures: /(autojump|mock|fake)_clock|(no|mock|fake|patch)\w*_sleep/,
};

/** Fake timers, as Vitest, Jest, Sinon, Jasmine, `node:test`, Deno and Playwright turn them on. */
export function fakesTimers({ name }: Call): boolean {
  return /(\buseFakeTimers|\btimers\.enable|\bFakeTime|(fake-timers|\bclock(\(\))?)\.install|\bcy\.clock)$/.test(name);
}

export const sleep: LintRule = {
  name: "sleep",
  severity: "medium",
  finders: {
    python: (file) => waits(file, PYTHON_CONTROLS, ({ name, args }) => PYTHON_SLEEP.test(name) && lasts(args[0])),
    javascript: (file) =>
      waits(file, { calls: fakesTimers, mocks: /\bsetTimeout$/ }, (call) => isJavaScriptSleep(file, call)),
  },
};

function waits(file: TestFile, controls: Controls, isSleep: (call: Call) => boolean): Spot[] {
  const sleeps = file.calls.filter(isSleep);
  if (sleeps.length === 0) return [];
  const isFaked = underControl(file, controls);
  return sleeps.filter((call) => !isFaked(call)).map(({ node }) => ({ node, message: MESSAGE }));
}

/** A wait of zero only lets other tasks run. */
function lasts(duration: PlainNode | undefined): boolean {
  return duration !== undefined && Number(duration.text) !== 0;
}

function isJavaScriptSleep(file: TestFile, { node, callee, name, args: [first, second] }: Call): boolean {
  if (JAVASCRIPT_SLEEP.test(name)) return lasts(first);
  if (/^(timers\.)?setTimeout$/.test(name)) return lasts(second) && resolves(file, first) && !isParameter(file, second);
  const made = file.callAt(file.names.valueOf(callee));
  if (made?.name.endsWith("promisify")) return made.args[0]?.text === "setTimeout" && lasts(first);
  if (!node.parent?.is("AwaitExpression") || !first || !lasts(first)) return false;
  const helper = file.names.valueOf(callee);
  const definition = file.names.soleBindingOf(helper)?.node.parent ?? helper;
  if (isFunction(definition)) return wrapsTimer(file, definition);
  return HELPER.test(callee.text) && file.names.valueOf(first).is("NumericLiteral");
}

/** A helper that waits for as long as it is told to is reported where it is called. */
function wrapsTimer(file: TestFile, helper: PlainNode): boolean {
  return helper.end - helper.start < 500 && helper.subtree().some((node) => {
    const call = file.callAt(node);
    return call?.name === "setTimeout" && resolves(file, call.args[0]) && isParameter(file, call.args[1]);
  });
}

function isParameter({ names }: TestFile, node: PlainNode | undefined): boolean {
  return node !== undefined && names.soleBindingOf(node)?.node.role === "params";
}

/** Whether a timer's callback does nothing but fulfil a new promise. */
function resolves(file: TestFile, callback: PlainNode | undefined): boolean {
  const body = callback?.child("body");
  const only = body?.is("BlockStatement") && body.children.length === 1 ? body.children[0]?.child("expression") : body;
  const name = only?.child("callee") ?? callback;
  const parameter = name && file.names.soleBindingOf(name)?.node;
  const executor = parameter?.parent;
  return executor?.child("params") === parameter && executor?.parent?.child("callee")?.text === "Promise";
}
