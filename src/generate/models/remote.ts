// What the providers with an SDK share.
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, ParityError } from "../../system/errors.ts";
import { timerDelay } from "../../system/time_limit.ts";
import { keyRedactor } from "../privacy/keys.ts";
import { PromptTooLargeError } from "./ask.ts";
import { type Endpoint, keyAdvice } from "./endpoint.ts";
import { estimateTokens, type Model, type ModelRequest } from "./model.ts";

/** The SDKs repeat 408, 409, 429, 5xx and failed connections, after Retry-After or else for about 20 s in all. */
const SDK_RETRIES = 6;
/** They do not repeat a reply that breaks after its status has come. */
const BROKEN_REPLY_DELAYS_MS = [0, 1_000];
const MAX_DETAIL_CHARACTERS = 400;
/** As Anthropic, OpenAI, vLLM and llama.cpp word it. */
const TOO_LARGE = /prompt is too long|context[ _](length|window|size|limit)|maximum model length/i;
/** The SDKs add headers from the environment, such as an organisation or a gateway's token. */
const PLAIN_HEADERS = ["accept", "content-type", "user-agent", "anthropic-version"];

/** What one attempt has received. It is filled as the reply comes, so that a broken one is still counted. */
export interface Received {
  text: string;
  inputTokens?: unknown;
  outputTokens?: unknown;
  /** Absent until the reply is whole. */
  ending?: "complete" | "cut-off" | "refusal";
}

export type Attempt = (request: ModelRequest, received: Received) => Promise<void>;

/** What the errors of both SDKs have. */
export interface SdkError {
  /** Absent without a response, and for an error inside a stream. */
  readonly status?: number;
  readonly headers?: Headers;
  /** The body, or its `error`. */
  readonly error?: { readonly message?: unknown; readonly error?: { readonly message?: unknown } };
  readonly code?: unknown;
  readonly cause?: unknown;
}

interface ClientOptions {
  readonly baseURL: string;
  readonly apiKey: string;
  readonly maxRetries: number;
  readonly timeout: number;
  readonly logLevel: "off";
  readonly fetch: typeof fetch;
}

/** A literal import would have every command fetch and resolve the package. */
export async function importOnDemand<Module>(specifier: string): Promise<Module> {
  try {
    return await import(specifier);
  } catch (cause) {
    const hint = "The first use of a provider downloads its SDK from the npm registry.";
    throw new ParityError(`Cannot load ${specifier}: ${messageOf(cause)}`, { hint, cause });
  }
}

export function clientOptions({ url, key, isTrusted }: Endpoint, timeLimitSeconds: number): ClientOptions {
  return {
    baseURL: url,
    // Given none, an SDK would look for other credentials of the user's.
    apiKey: key ?? "none",
    maxRetries: SDK_RETRIES,
    // A local model can take longer than the SDKs' ten minutes.
    timeout: timerDelay(timeLimitSeconds),
    logLevel: "off",
    fetch(input, init): Promise<Response> {
      const given = [...new Headers(init?.headers)];
      const headers = given.filter(([name, value]) =>
        isTrusted ? value !== "Bearer none" : PLAIN_HEADERS.includes(name)
      );
      // A redirect would take the prompt and those headers to a server that nobody named.
      return fetch(input, { ...init, headers, redirect: "manual" });
    },
  };
}

/** Adds the retries that the SDKs leave out, counts tokens where the server does not, and words every failure. */
export function remoteModel(endpoint: Endpoint, attempt: Attempt): Model {
  const redact = keyRedactor(endpoint.keyVariable);
  return async (request) => {
    const { system, prompt, signal } = request;
    const used = { inputTokens: 0, outputTokens: 0 };
    for (let retries = 0;; retries++) {
      const received: Received = { text: "" };
      const error = await attempt(request, received).catch((error: SdkError) => error);
      signal.throwIfAborted();
      used.inputTokens += countOr(received.inputTokens, system + prompt);
      used.outputTokens += countOr(received.outputTokens, received.text);
      const { text, ending } = received;
      if (ending) return { ...used, text: ending === "refusal" ? "" : redact(text), isCutOff: ending === "cut-off" };

      const delay = BROKEN_REPLY_DELAYS_MS[retries];
      if (error && (error.status !== undefined || isUnreachable(error)) || delay === undefined) {
        const [problem, hint] = explanationOf(error ?? {}, endpoint);
        const detail = redact(detailOf(error ?? {})).replace(/\s+/g, " ").trim().slice(0, MAX_DETAIL_CHARACTERS);
        const Failure = isTooLarge(error ?? {}) ? PromptTooLargeError : ParityError;
        // It has no cause, which --verbose would print with the server's echo of a key.
        throw new Failure(`The model's server at ${endpoint.origin} ${problem}${detail && `: ${detail}`}`, {
          hint,
        });
      }
      await sleep(delay, undefined, { signal }).catch(() => signal.throwIfAborted());
    }
  };
}

/** Some servers say 0 for what they do not count. */
function countOr(count: unknown, text: string): number {
  return typeof count === "number" && Number.isSafeInteger(count) && count > 0 ? count : estimateTokens(text);
}

/** The SDKs' own errors all have the key, but only those of a response have a value. */
function isUnreachable(error: SdkError): boolean {
  return "headers" in error && error.headers === undefined;
}

function isTooLarge(error: SdkError): boolean {
  return error.status === 413 || (error.status === 400 && TOO_LARGE.test(`${error.code} ${detailOf(error)}`));
}

function explanationOf(error: SdkError, endpoint: Endpoint): [problem: string, hint: string] {
  const address = `generate.base_url or ${endpoint.service.urlVariable}`;
  const { status } = error;
  if (isUnreachable(error)) return ["cannot be reached", `Check the network, and ${address}.`];
  if (status === undefined) return ["gave no whole reply", `Try again, and check that ${address} is such an API.`];
  const hints: [applies: boolean, hint: string][] = [
    [status < 400, `Parity follows no redirect. Set ${address} to the final address.`],
    [status === 401 || status === 403, keyAdvice(endpoint)],
    [status === 402 || error.code === "insufficient_quota", "Check the credit and the spending limit of your account."],
    [status === 404, `Check generate.model, and the path of ${address}.`],
    [status === 429, "Try again later, lower generate.concurrency, or check the limits of your account."],
    [status < 500, "Check generate.model and generate.max_reply_tokens, and that the model's context is large enough."],
  ];
  return [
    `answered ${status}`,
    hints.find(([applies]) => applies)?.[1] ?? "It is overloaded or down. Try again later.",
  ];
}

function detailOf(error: SdkError): string {
  // The message of a parser quotes a few characters of the reply, too few to be known for part of a key.
  if (error instanceof SyntaxError) return "it is not JSON";
  const said = error.error?.error?.message ?? error.error?.message;
  if (typeof said === "string") return said;
  const text = error instanceof Error ? messageOf(error.cause ?? error) : "";
  return text.replace(`${error.status} `, "").replace(/\bhttps?:\/\/[^\s)]+/g, "…");
}
