import { setTimeout as sleep } from 'node:timers/promises';

/** Between 90% and 110%, so that what started together drifts apart. */
export const jittered = (ms: number): number => ms * (0.9 + Math.random() * 0.2);

/** The wait after `failures` failures in a row. */
export const backoff = (failures: number, maxMs: number): number => jittered(Math.min(maxMs, 100 * 2 ** failures));

/** Returns early, and quietly, when `signal` aborts. */
export const pause = (ms: number, signal: AbortSignal): Promise<void> =>
  sleep(ms, undefined, { signal }).catch(() => {});

export class DeadlineError extends Error {}

/** Runs `work` with a signal that aborts after `ms`, or with `parent`. AbortSignal.any leaks on Node 20. */
export async function withDeadline<T>(
  ms: number,
  parent: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  parent?.throwIfAborted();
  const controller = new AbortController();
  const abort = (): void => controller.abort(parent?.reason);
  const timer = setTimeout(
    () => controller.abort(new DeadlineError(`no answer within ${Math.round(ms) / 1000} s`)),
    ms,
  );
  parent?.addEventListener('abort', abort);
  try {
    return await work(controller.signal);
  } catch (error) {
    throw controller.signal.aborted ? controller.signal.reason : error;
  } finally {
    clearTimeout(timer);
    parent?.removeEventListener('abort', abort);
  }
}
