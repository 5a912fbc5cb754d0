// What the runners say when a process does not do its job.
import { type Exit, outputOf } from "../execution/launch.ts";
import { ParityError } from "../system/errors.ts";

/** A failure that any test of the run may have caused, so that none of its passes may stand in for a later run. */
export class UnblamedFailure extends ParityError {
  override name = "UnblamedFailure";
}

/** What a failed process printed or, if it was silent, its exit code. */
export function failureOutput(exit: Exit): string {
  return outputOf(exit) || `Exit code ${exit.code}`;
}

/** What a process printed, and then why that is no result. */
export function unfinishedOutput(exit: Exit, reason = "The process exited before its tests had finished."): string {
  return `${outputOf(exit)}\n\n${reason}`.trimStart();
}

export function cannotList(framework: string, cwd: string): string {
  return `Cannot list the tests of ${framework} in ${cwd}`;
}
