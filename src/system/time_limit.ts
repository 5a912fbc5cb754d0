/** The delay for a timer. A longer one than this cap would overflow `setTimeout`, which then fires at once. */
export function timerDelay(seconds: number): number {
  return Math.min(Math.ceil(seconds * 1000), 2 ** 31 - 1);
}

/** A signal that also aborts after a time. Unlike `AbortSignal.timeout`, it keeps no process alive once disposed. */
export function timeLimit(seconds: number, outer?: AbortSignal): Disposable & { readonly signal: AbortSignal } {
  const expiry = new AbortController();
  const timer = setTimeout(() => expiry.abort(), timerDelay(seconds));
  return {
    signal: AbortSignal.any([expiry.signal, ...outer ? [outer] : []]),
    [Symbol.dispose]: () => clearTimeout(timer),
  };
}
