import type { GenerateSettings } from "../../config/config.ts";

/** One question to a model. There is no conversation: each request stands alone. */
export interface ModelRequest {
  /** The instructions, which are the same for every request of one role. */
  readonly system: string;
  /** The material and the question. */
  readonly prompt: string;
  /** The most tokens that the reply may have. */
  readonly maxTokens: number;
  /** Ends the request, and any wait before a retry. It then rejects. */
  readonly signal: AbortSignal;
}

export interface ModelReply {
  /** Empty if the model gave none, as when it refuses. */
  readonly text: string;
  /** Cached tokens included. Estimated where the provider does not count them. */
  readonly inputTokens: number;
  /** Reasoning tokens included. */
  readonly outputTokens: number;
  /** Whether the reply ended at `maxTokens`. */
  readonly isCutOff: boolean;
}

/**
 * Several requests may be under way at once. A model itself retries what passes, such as a rate limit, and rejects
 * with a `ParityError` on what does not, which ends the task unless it is a `PromptTooLargeError`. The caller
 * retries cut-off and malformed replies, keeps the budget, and redacts keys from prompts, replies and errors.
 */
export type Model = (request: ModelRequest) => Promise<ModelReply>;

/** What a provider is opened with. */
export interface ModelContext {
  readonly settings: GenerateSettings;
  /** The absolute project root. */
  readonly root: string;
}

/** Makes no request. A missing key or setting is a `ParityError` that names it. */
export type Provider = (context: ModelContext) => Model | Promise<Model>;

/** For where nobody counts: code takes about a token for every three or four bytes. */
export function estimateTokens(text: string): number {
  return Math.ceil(new TextEncoder().encode(text).length / 3);
}
