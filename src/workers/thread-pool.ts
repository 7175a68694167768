import { onAbort } from "../base/abort.js";
import { checkSignal, checkWholeNumber } from "../base/options.js";
import { show } from "../base/show.js";
import { countCores } from "./platform.js";
import { Thread } from "./thread.js";

// Chromium has room for about 125 WASM memories.
const MAX_WORKERS = 64;

/** How the workers are started. */
export interface WorkerOptions {
  /** The most workers to use, from 1 to 64. The default is one for each core. */
  workers?: number;
  /** Where a copy of `gridleap/workers/worker.js` is, for bundlers that do not find it. In Node it may be a path. */
  workerUrl?: string | URL | undefined;
}

export const WORKER_OPTION_NAMES = ["workers", "workerUrl"];

/** One piece of work for whichever thread is free. */
export type Task = (thread: Thread) => Promise<void>;

/** The tasks of one call. It ends at the first that fails. */
interface Job {
  readonly tasks: readonly Task[];
  started: number;
  finished: number;
  readonly resolve: () => void;
  readonly reject: (reason: unknown) => void;
}

/** Hands tasks to threads as they fall free, oldest first. Threads start, and dead ones are replaced, on demand. */
export class ThreadPool {
  /** The most threads that run at once. */
  readonly size: number;

  private readonly workerUrl: string | URL | undefined;
  private readonly threads = new Set<Thread>();
  private readonly idle: Thread[] = [];
  /** Those with tasks that have not started. */
  private readonly waiting = new Set<Job>();
  private closing: Promise<unknown> | undefined;

  constructor({ workers = Math.min(countCores(), MAX_WORKERS), workerUrl }: WorkerOptions) {
    checkWholeNumber(workers, 1, MAX_WORKERS, "workers");
    if (workerUrl !== undefined && !(workerUrl instanceof URL) && (typeof workerUrl !== "string" || workerUrl === "")) {
      throw new TypeError(
        `workerUrl is ${show(workerUrl)}. Give the address of the worker's script, as text or a URL.`,
      );
    }
    this.size = workers;
    this.workerUrl = workerUrl;
  }

  /** Throws after `close`. */
  checkOpen(): void {
    if (this.closing) throw new Error("the pool was used after close(). Create a new one.");
  }

  /** Resolves once every task is done. A failure or an abort rejects at once, and drops the tasks not yet started. */
  async run(tasks: readonly Task[], signal?: AbortSignal): Promise<void> {
    checkSignal(signal);
    this.checkOpen();
    if (tasks.length === 0) return;
    let job: Job;
    const stopListening = onAbort(signal, () => this.fail(job, signal!.reason));
    await new Promise<void>((resolve, reject) => {
      this.waiting.add((job = { tasks, started: 0, finished: 0, resolve, reject }));
      this.dispatch();
    }).finally(stopListening);
  }

  /** Stops every thread, and rejects the jobs that are not done. */
  async close(): Promise<void> {
    const reason = new Error("the pool was closed before it could answer.");
    for (const job of this.waiting) this.fail(job, reason);
    await (this.closing ??= Promise.all(Array.from(this.threads, (thread) => thread.stop(reason))));
  }

  private dispatch(): void {
    for (const job of this.waiting) {
      while (this.waiting.has(job)) {
        if (this.idle.length === 0 && this.threads.size === this.size) return;
        void this.runNext(job);
      }
    }
  }

  private async runNext(job: Job): Promise<void> {
    const task = job.tasks[job.started++];
    if (job.started === job.tasks.length) this.waiting.delete(job);
    let thread: Thread;
    try {
      thread = this.takeThread();
    } catch (error) {
      return this.fail(job, error);
    }
    try {
      await task(thread);
      if (++job.finished === job.tasks.length) job.resolve();
    } catch (error) {
      this.fail(job, error);
    }
    this.idle.push(thread);
    this.dispatch();
  }

  private takeThread(): Thread {
    // The one that worked last is the likeliest to hold the current grid.
    const last = this.idle.pop();
    if (last?.isAlive) return last;
    this.threads.delete(last!);
    const thread = new Thread(this.workerUrl);
    this.threads.add(thread);
    return thread;
  }

  private fail(job: Job, reason: unknown): void {
    this.waiting.delete(job);
    job.reject(reason);
  }
}
