import { setMaxListeners } from 'node:events';
import { retryAfterOf } from './client.ts';
import { backoff, withDeadline } from './time.ts';

const MAX_BACKOFF_MS = 120_000;

export type Outcome = { readonly kind: 'done' } | { readonly kind: 'revisit'; readonly afterMs: number };

export interface QueueOptions {
  readonly workers: number;
  readonly deadlineMs: number;
  readonly handle: (key: string, signal: AbortSignal) => Promise<Outcome>;
  readonly report: (key: string, ms: number, error?: unknown) => void;
}

/** Keys, not events: a key that is added many times runs once, and never twice at the same time. */
export class WorkQueue {
  readonly #options: QueueOptions;
  readonly #stop = new AbortController();
  readonly #waiting = new Set<string>();
  readonly #running = new Map<string, Promise<void>>();
  readonly #timers = new Map<string, NodeJS.Timeout>();
  readonly #failures = new Map<string, { count: number; isHeld: boolean }>();
  #isScheduled = false;

  constructor(options: QueueOptions) {
    this.#options = options;
    setMaxListeners(0, this.#stop.signal);
  }

  get depth(): number {
    return this.#waiting.size;
  }

  add(key: string): void {
    if (this.#stop.signal.aborted || this.#failures.get(key)?.isHeld) return;
    this.#waiting.add(key);
    this.#schedule();
  }

  /** Aborts what is running, and waits for it to end. */
  async stop(): Promise<void> {
    this.#stop.abort();
    await Promise.all(this.#running.values());
    for (const timer of this.#timers.values()) clearTimeout(timer);
  }

  /** By way of the event loop, so that a long queue does not starve the watches and the lease. */
  #schedule(): void {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    setImmediate(() => {
      this.#isScheduled = false;
      for (const key of this.#waiting) {
        if (this.#stop.signal.aborted || this.#running.size >= this.#options.workers) return;
        if (this.#running.has(key)) continue;
        this.#waiting.delete(key);
        this.#running.set(
          key,
          this.#run(key).finally(() => this.#finish(key)),
        );
      }
    });
  }

  #finish(key: string): void {
    this.#running.delete(key);
    this.#schedule();
  }

  async #run(key: string): Promise<void> {
    const { deadlineMs, handle, report } = this.#options;
    clearTimeout(this.#timers.get(key));
    this.#timers.delete(key);
    const started = performance.now();
    try {
      const outcome = await withDeadline(deadlineMs, this.#stop.signal, (signal) => handle(key, signal));
      this.#failures.delete(key);
      if (outcome.kind === 'revisit') this.#addLater(key, outcome.afterMs);
      report(key, performance.now() - started);
    } catch (error) {
      if (this.#stop.signal.aborted) return;
      this.#retry(key, error, performance.now() - started);
      report(key, performance.now() - started, error);
    }
  }

  /** News may end a backoff early, unless the server asked for the wait or the key ties up a worker for long. */
  #retry(key: string, error: unknown, ms: number): void {
    const count = (this.#failures.get(key)?.count ?? 0) + 1;
    const isHeld = retryAfterOf(error) > 0 || ms > this.#options.deadlineMs / 10;
    this.#failures.set(key, { count, isHeld });
    if (isHeld) this.#waiting.delete(key);
    this.#addLater(key, Math.max(retryAfterOf(error), backoff(count, MAX_BACKOFF_MS)));
  }

  #addLater(key: string, ms: number): void {
    const timer = setTimeout(() => {
      const failure = this.#failures.get(key);
      if (failure) failure.isHeld = false;
      this.add(key);
    }, ms);
    this.#timers.set(key, timer);
  }
}
