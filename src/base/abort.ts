/** The callbacks that wait on each signal. */
const waiting = new WeakMap<AbortSignal, Set<() => void>>();

/**
 * Calls `callback` when `signal` aborts, and returns a function that cancels this. All callbacks of a signal share
 * one listener, because Node warns of a leak at the eleventh. A signal that has already aborted never calls back.
 */
export function onAbort(signal: AbortSignal | undefined, callback: () => void): () => void {
  if (signal === undefined) return () => {};
  const callbacks = waiting.get(signal) ?? new Set();
  // A function of its own, so that a callback given twice is also cancelled twice.
  const entry = (): void => callback();
  waiting.set(signal, callbacks.add(entry));
  if (callbacks.size === 1) signal.addEventListener("abort", notify);
  return () => {
    callbacks.delete(entry);
    if (callbacks.size === 0) signal.removeEventListener("abort", notify);
  };
}

function notify(this: AbortSignal): void {
  for (const callback of waiting.get(this)!) callback();
}
