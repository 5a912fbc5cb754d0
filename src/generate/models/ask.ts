import { ParityError } from "../../system/errors.ts";
import type { Redact } from "../privacy/keys.ts";
import type { Budget } from "./budget.ts";
import { estimateTokens, type Model } from "./model.ts";
import { UnusableReply } from "./replies.ts";

const TRIES = 3;

export const NO_ANSWER_HINT =
  "See model.log in the task's logs. Try a stronger model, or raise generate.max_reply_tokens.";

export interface Question<Answer> {
  /** For the log, as in `writer functional-1`. */
  readonly title: string;
  readonly system: string;
  readonly prompt: string;
  /** Throws an `UnusableReply` whose message tells the model what is wrong. */
  read(reply: string): Answer;
}

export type Ask = <Answer>(question: Question<Answer>) => Promise<Answer>;

/** No reply to a question could be used. */
export class NoAnswerError extends ParityError {
  override name = "NoAnswerError";
}

/** The model's server turned a prompt down for its size. Other questions may still fit. */
export class PromptTooLargeError extends NoAnswerError {
  override name = "PromptTooLargeError";
}

export interface Conversation {
  readonly model: Model;
  readonly budget: Budget;
  readonly maxReplyTokens: number;
  readonly signal: AbortSignal;
  readonly redact: Redact;
  transcribe(title: string, text: string): void;
}

/** The one way to a model. A reply that is cut off or malformed is asked for again, with the reason. */
export function askerOf({ model, budget, maxReplyTokens, signal, redact, transcribe }: Conversation): Ask {
  return async ({ title, system, prompt: given, read }) => {
    let problem = "";
    for (let tried = 0; tried < TRIES; tried++) {
      const again = problem && `\n\nYour last reply could not be used: ${problem}. Reply again, in full.`;
      const prompt = redact(given + again).toWellFormed();
      const reply = await budget.spend(estimateTokens(`${system}\n\n${prompt}\n`), maxReplyTokens, (maxTokens) => {
        signal.throwIfAborted();
        transcribe(`${title}: prompt`, `${system}\n\n${prompt}`);
        return model({ system, prompt, maxTokens, signal });
      });
      transcribe(`${title}: reply`, reply.text);
      try {
        if (reply.isCutOff) throw new UnusableReply("it was cut off at the token limit, so it must be much shorter");
        return read(redact(reply.text));
      } catch (error) {
        if (!(error instanceof UnusableReply)) throw error;
        problem = error.message;
      }
    }
    throw new NoAnswerError(`None of ${TRIES} replies to "${title}" could be used: ${problem}`, {
      hint: NO_ANSWER_HINT,
    });
  };
}
