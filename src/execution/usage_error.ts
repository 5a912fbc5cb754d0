import { ParityError } from "../system/errors.ts";

/** An option that makes no sense, for which the command line exits with 2. */
export class UsageError extends ParityError {}
