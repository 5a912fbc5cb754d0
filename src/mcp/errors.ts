import { messageOf, ParityError } from "../system/errors.ts";

/** What a client can branch on. `refused` is any other refusal of the library, and `internal` is a fault of ours. */
export type ErrorCode =
  | "invalid_arguments"
  | "stale_cursor"
  | "no_config"
  | "unknown_project"
  | "duplicate_project"
  | "unknown_task"
  | "ambiguous_task"
  | "task_active"
  | "lane_unavailable"
  | "spec_not_found"
  | "no_report"
  | "needs_refresh"
  | "tests_failed"
  | "refused"
  | "internal";

/** The `error` of a result with `isError`. */
export interface Failure {
  readonly code: ErrorCode;
  readonly message: string;
  readonly next_step: string;
  readonly details?: unknown;
}

export class ToolError extends ParityError {
  override name = "ToolError";
  readonly failure: Failure;

  constructor(code: ErrorCode, message: string, nextStep: string, details?: unknown) {
    super(message, { hint: nextStep });
    this.failure = { code, message, next_step: nextStep, details };
  }
}

export function failureOf(error: unknown): Failure {
  if (error instanceof ToolError) return error.failure;
  const message = messageOf(error);
  if (error instanceof ParityError) {
    return { code: "refused", message, next_step: error.hint ?? "Put right what the message names, and call again." };
  }
  return /\(os error \d+\)/.test(message)
    ? { code: "refused", message, next_step: "Check that path, and call again." }
    : { code: "internal", message, next_step: "This is a fault in Parity. Tell the user." };
}
