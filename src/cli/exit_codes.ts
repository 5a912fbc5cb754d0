export const SUCCESS = 0;
/** A failed check, test, configuration or input. */
export const FAILURE = 1;
export const BAD_USAGE = 2;
/** As a shell reports a command that a signal ended. */
export const INTERRUPTED = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 } as const;
