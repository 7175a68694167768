import { createBirpc, type BirpcReturn } from "birpc";
import { startWorker, type WorkerHandle } from "./platform.js";
import type { Listener, Service } from "./protocol.js";
import { briefingBetween, type Snapshot } from "./snapshot.js";

/** A worker's service, as its caller sees it. */
export type Remote = BirpcReturn<Service, Listener>;

/** One worker, and the snapshot that it holds. */
export class Thread {
  /** Hears of the progress of the call under way. */
  onProgress: ((fraction: number) => void) | undefined;

  private readonly worker: WorkerHandle;
  private readonly remote: Remote;
  private loaded: Snapshot | undefined;
  private ending: Error | undefined;
  private stopped: Promise<unknown> | undefined;

  constructor(workerUrl: string | URL | undefined) {
    this.worker = startWorker(
      workerUrl,
      (cause) => void this.stop(new Error(`a worker died: ${cause.message}`, { cause })),
    );
    const { post, on } = this.worker;
    // A search may take any time, so there is no timeout.
    this.remote = createBirpc<Service, Listener>(
      { progress: (fraction) => this.onProgress?.(fraction) },
      { post, on, timeout: -1 },
    );
  }

  get isAlive(): boolean {
    return this.ending === undefined;
  }

  /** Makes a call on a snapshot. One at a time. */
  async run<Result>(snapshot: Snapshot, call: (remote: Remote) => Promise<Result>): Promise<Result> {
    this.worker.setBusy(true);
    try {
      const briefing = briefingBetween(this.loaded, snapshot);
      this.loaded = undefined;
      if (briefing !== undefined) await this.remote.brief(briefing);
      this.loaded = snapshot;
      return await call(this.remote);
    } catch (error) {
      throw this.ending ?? error;
    } finally {
      if (this.isAlive) this.worker.setBusy(false);
    }
  }

  /** Ends the worker, and rejects the call under way with `reason`. */
  stop(reason: Error): Promise<unknown> {
    if (!this.isAlive) return this.stopped!;
    this.ending = reason;
    this.remote.$close();
    // Node must not exit before whoever waits for this has gone on.
    this.worker.setBusy(true);
    return (this.stopped = this.worker.stop());
  }
}
