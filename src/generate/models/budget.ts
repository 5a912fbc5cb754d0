import { formatCount } from "../../output/wording.ts";
import { ParityError } from "../../system/errors.ts";
import type { ModelReply } from "./model.ts";

/** A smaller reply than this is not worth a call. */
const MIN_REPLY_TOKENS = 1_000;

/** The next call does not fit in the token budget. */
export class BudgetError extends ParityError {
  override name = "BudgetError";
}

/** Holds calls to a number of tokens, and to a number at once. A call under way counts with the most that it can use. */
export class Budget {
  readonly used = { input: 0, output: 0, calls: 0 };
  readonly #running = new Set<Promise<unknown>>();
  #reserved = 0;

  constructor(readonly tokens: number, readonly concurrency: number) {}

  /** Makes the call once there is room for it. It is told how many tokens its reply may have. */
  async spend(input: number, wanted: number, call: (maxTokens: number) => Promise<ModelReply>): Promise<ModelReply> {
    const room = (): number => this.tokens - this.used.input - this.used.output - this.#reserved - input;
    while (this.#running.size >= this.concurrency || (this.#running.size > 0 && room() < wanted)) {
      await Promise.race(this.#running);
    }
    const maxTokens = Math.min(wanted, room());
    if (maxTokens < Math.min(wanted, MIN_REPLY_TOKENS)) {
      throw new BudgetError(`The budget of ${formatCount(this.tokens)} tokens does not cover the next model call`, {
        hint: "Raise generate.token_budget, or name fewer sources.",
      });
    }
    const { promise: ended, resolve } = Promise.withResolvers<void>();
    this.#running.add(ended);
    this.#reserved += input + maxTokens;
    try {
      const reply = await call(maxTokens);
      this.used.input += reply.inputTokens;
      this.used.output += reply.outputTokens;
      this.used.calls++;
      return reply;
    } finally {
      this.#reserved -= input + maxTokens;
      this.#running.delete(ended);
      resolve();
    }
  }
}
