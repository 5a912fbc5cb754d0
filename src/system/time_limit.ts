/** A signal that also aborts after a time. Unlike `AbortSignal.timeout`, it keeps no process alive once disposed. */
export function timeLimit(seconds: number, outer?: AbortSignal): Disposable & { readonly signal: AbortSignal } {
  const expiry = new AbortController();
  const timer = setTimeout(() => expiry.abort(), seconds * 1000);
  return {
    signal: AbortSignal.any([expiry.signal, ...outer ? [outer] : []]),
    [Symbol.dispose]: () => clearTimeout(timer),
  };
}
