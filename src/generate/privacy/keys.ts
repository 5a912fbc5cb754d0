const SECRET_NAME = /(^|_)(API_?KEY|KEY|TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIALS?)(_|$)/i;
/** A shorter value is a placeholder, and would match ordinary code. */
const MIN_LENGTH = 8;

const REDACTED = "[redacted]";

export type Redact = (text: string) => string;

/** Blanks the values of the variables that look like keys, and that of the one `named`. */
export function keyRedactor(named?: string): Redact {
  const values = Object.entries(Deno.env.toObject())
    .flatMap(([name, value]) => name === named || SECRET_NAME.test(name) ? value.trim() : [])
    .filter((value) => value.length >= MIN_LENGTH)
    .sort((left, right) => right.length - left.length);
  return (text) => values.reduce((rest, value) => rest.replaceAll(value, REDACTED), text);
}

/** A copy of a JSON value, with each of its strings redacted. */
export function redactAll<T>(value: T, redact: Redact): T {
  return JSON.parse(JSON.stringify(value, (_, inner: unknown) => typeof inner === "string" ? redact(inner) : inner));
}
