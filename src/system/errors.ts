/** A name that no file can have: too long, with NUL or, on Windows, with a character such as `*`. */
const NO_SUCH_NAME = /^ENAMETOOLONG |NUL byte|\(os error 123\)/;

/** A failure that the user can act on. Its message names the cause; anything else that is thrown is a bug. */
export class ParityError extends Error {
  /** The name of the class. */
  override name = "ParityError";
  /** The next step to take, or output that explains the failure. */
  readonly hint: string | undefined;

  /** Creates an error from its cause and, where there is one, the next step. */
  constructor(message: string, options: { hint?: string | undefined; cause?: unknown } = {}) {
    super(message, options);
    this.hint = options.hint;
  }
}

export function messageOf(error: unknown): string {
  if (error instanceof SuppressedError) return `${messageOf(error.suppressed)}; then ${messageOf(error.error)}`;
  return error instanceof Error ? error.message : String(error);
}

/** Runs a file operation, and gives `undefined` where the path does not exist. */
export function unlessMissing<T>(operation: () => T): T | undefined {
  try {
    return operation();
  } catch (error) {
    if (error instanceof Deno.errors.NotFound || error instanceof Deno.errors.NotADirectory) return undefined;
    if (error instanceof Error && NO_SUCH_NAME.test(`${Reflect.get(error, "code")} ${error.message}`)) return undefined;
    throw error;
  }
}

/** For a path that a test tried, which may be missing, forbidden, too long or no path at all. */
export function unlessUnreadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Deno.errors.NotCapable || /\(os error \d+\)|NUL byte/.test(String(error))) return undefined;
    throw error;
  }
}
