import { ParityError } from "../system/errors.ts";

/** What is wrong with a file that a tool wrote, as a clause. Whoever knows the file's name makes it a sentence. */
export class Fault extends Error {
  constructor(reason: string, readonly hint?: string) {
    super(reason);
  }
}

export const WRITE_AGAIN = "Run the tool that writes it again, and let it finish.";

export function summaryOnly(): Fault {
  return new Fault("it holds totals but no lines", "Have the coverage tool write a report with line detail.");
}

/** Quotes a value from an artifact, short and on one line. */
export function quote(value: unknown): string {
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "a list" : "an object";
  const text = String(value);
  return JSON.stringify(text.length > 80 ? `${text.slice(0, 80)}…` : text);
}

/** Says where a fault lies. Other errors stay as they are. */
export function located(error: unknown, place: string): unknown {
  return error instanceof Fault ? new Fault(`${place}: ${error.message}`, error.hint) : error;
}

/** Turns a fault into the error that users see. Other errors stay as they are. */
export function refusal(error: unknown, subject: string): unknown {
  if (!(error instanceof Fault)) return error;
  return new ParityError(`Cannot read ${subject}: ${error.message}`, { hint: error.hint });
}
