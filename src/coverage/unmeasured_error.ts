import { ParityError } from "../system/errors.ts";

/** Coverage is missing, stale, partial or damaged, and a run of the tests puts that right. */
export class UnmeasuredError extends ParityError {
  override name = "UnmeasuredError";
}
