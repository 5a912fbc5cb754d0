import type { CaseOptions } from "../api_types.ts";

const PERMISSION_KINDS = ["read", "write", "net", "env", "run", "sys", "ffi"];

const isTextList = (value: unknown): boolean => Array.isArray(value) && value.every((item) => typeof item === "string");
const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && [Object.prototype, null].includes(Object.getPrototypeOf(value));

/** Values cross between processes, where a set or a pattern would silently turn into `{}`. */
function isJson(value: unknown): boolean {
  if (Array.isArray(value) || isRecord(value)) return Object.values(value).every(isJson);
  return value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
}

const OPTIONS: Record<keyof CaseOptions, { wanted: string; accepts(value: unknown): boolean }> = {
  tags: { wanted: "a list of strings", accepts: isTextList },
  timeout: { wanted: "a positive number of seconds", accepts: (value) => Number.isFinite(value) && Number(value) > 0 },
  requires: { wanted: "a list of strings", accepts: isTextList },
  resources: { wanted: "an object of JSON values", accepts: (value) => isRecord(value) && isJson(value) },
  permissions: {
    wanted: `an object that gives any of ${PERMISSION_KINDS.join(", ")} a boolean or a list of strings`,
    accepts: (value) =>
      isRecord(value) &&
      Object.entries(value).every(([kind, grant]) =>
        PERMISSION_KINDS.includes(kind) && (typeof grant === "boolean" || isTextList(grant))
      ),
  },
};

/** Checks a call of `test` or `group`, since test files are not type-checked, and a misspelt option would do nothing. */
export function readArguments<Body>(
  callee: "test" | "group",
  [title, second, third]: readonly [string, CaseOptions | Body, (Body | undefined)?],
): { options: CaseOptions; body: Body } {
  const [options, body] = third === undefined ? [{}, second] : [second ?? {}, third];
  if (typeof title !== "string" || typeof body !== "function" || !isRecord(options)) {
    throw new TypeError(`${callee}() takes a string, options if any, and a function`);
  }
  // Calling a generator runs none of its code, so it would always pass.
  if (/GeneratorFunction/.test(Object.prototype.toString.call(body))) {
    throw new TypeError(`The body of ${callee} "${title}" must not be a generator`);
  }
  const known = callee === "test" ? Object.keys(OPTIONS) : ["tags"];
  for (const [name, value] of Object.entries(options)) {
    const refuse = (problem: string): TypeError => new TypeError(`Option "${name}" of ${callee} "${title}" ${problem}`);
    if (!known.includes(name)) throw refuse(`is unknown: use ${known.join(", ")}`);
    const { wanted, accepts } = OPTIONS[name as keyof CaseOptions];
    if (value !== undefined && !accepts(value)) throw refuse(`must be ${wanted}`);
  }
  return { options: structuredClone(options), body: body as Body };
}
