import { unescape } from "node:querystring";

const SECRET_NAME = /(^|_)(API_?KEY|KEY|TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIALS?)(_|$)/i;
/** The user and the password of a URL. People leave `@` and `/` unescaped in one, which `URL` would misread. */
const USER_INFO = /:\/\/([^\s/:]*)(?::(?!\d+\/)((?:(?!:\/\/)\S)*))?@/g;
/** A secret among the parameters of a URL or a connection string. */
const PARAMETER =
  /((?:^|[?&;\s])[\w.-]{0,40}(?:key|token|secret|password|passwd|pwd|credentials?|sig|signature)=)([^\s&;]+)/gi;
/** A user's name of this length is likely to be a token. */
const MIN_TOKEN_LENGTH = 16;
/** A shorter value is a placeholder, and would match ordinary code. */
const MIN_LENGTH = 8;

const REDACTED = "[redacted]";

export type Redact = (text: string) => string;

/** A text to blank, and what takes its place. */
type Blank = readonly [secret: string, replacement: string];

/** Blanks the values of the variables that look like keys, that of the one `named`, and the credentials in any. */
export function keyRedactor(named?: string): Redact {
  const blanks = Object.entries(Deno.env.toObject())
    .flatMap(([name, value]) => [
      ...name === named || SECRET_NAME.test(name) ? anywhere(value.trim()) : [],
      ...credentialsIn(value),
    ])
    .sort(([left], [right]) => right.length - left.length);
  return (text) => blanks.reduce((rest, [secret, replacement]) => rest.replaceAll(secret, replacement), text);
}

function anywhere(secret: string): Blank[] {
  return secret.length >= MIN_LENGTH ? [[secret, REDACTED]] : [];
}

/** Each is blanked in its place however short it is, and alone as a key is: a client may print it apart, decoded. */
function credentialsIn(value: string): Blank[] {
  // The usual password of a local PostgreSQL is its scheme, which ordinary code is full of.
  const alone = (secret: string): Blank[] =>
    value.startsWith(secret) ? [] : [secret, unescape(secret)].flatMap(anywhere);
  return [
    ...value.matchAll(USER_INFO).flatMap(([, user = "", password]): Blank[] => [
      ...user.length >= MIN_TOKEN_LENGTH || password === undefined ? alone(user) : [],
      ...password ? [[`:${password}@`, `:${REDACTED}@`] as const, ...alone(password)] : [],
    ]),
    ...value.matchAll(PARAMETER).flatMap(([whole, name, secret]): Blank[] => [
      [whole, name + REDACTED],
      ...alone(secret!),
    ]),
  ];
}

/** A copy of a JSON value, with each of its strings redacted. */
export function redactAll<T>(value: T, redact: Redact): T {
  return JSON.parse(JSON.stringify(value, (_, inner: unknown) => typeof inner === "string" ? redact(inner) : inner));
}
