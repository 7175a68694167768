import type { Path } from "./path.js";
import type { Search } from "./search.js";

/** How long all pending searches together may run before the event loop gets a turn. */
const SLICE_MILLISECONDS = 4;
const EXPANSIONS_PER_TURN = 64;
/** Only so many searches take turns, since each holds its nodes. The rest wait in order. */
const MOST_ACTIVE = 16;

interface Job {
  readonly search: Search;
  resolve(path: Path): void;
  reject(reason: unknown): void;
}

// Sets keep their order, and a job that is aborted leaves at once.
const active = new Set<Job>();
const waiting = new Set<Job>();
let isScheduled = false;

/** Runs a search in slices, and disposes of it at the end. */
export function finishInSlices(search: Search, signal: AbortSignal | undefined): Promise<Path> {
  return new Promise<Path>((resolve, reject) => {
    const abort = (): void => job.reject(signal?.reason);
    const ending =
      <Value>(settle: (value: Value) => void) =>
      (value: Value): void => {
        signal?.removeEventListener("abort", abort);
        active.delete(job);
        waiting.delete(job);
        search.dispose();
        settle(value);
      };
    const job: Job = { search, resolve: ending(resolve), reject: ending(reject) };
    signal?.addEventListener("abort", abort);
    waiting.add(job);
    schedule();
  });
}

function schedule(): void {
  if (isScheduled || active.size + waiting.size === 0) return;
  isScheduled = true;
  setTimeout(runSlice, 0);
}

function runSlice(): void {
  const deadline = performance.now() + SLICE_MILLISECONDS;
  const newcomers = waiting.values();
  isScheduled = false;
  do {
    while (active.size < MOST_ACTIVE && waiting.size > 0) {
      const job = newcomers.next().value!;
      waiting.delete(job);
      active.add(job);
    }
    const [job] = active;
    if (job !== undefined) takeTurn(job);
  } while (active.size + waiting.size > 0 && performance.now() < deadline);
  schedule();
}

function takeTurn(job: Job): void {
  active.delete(job);
  try {
    if (job.search.step(EXPANSIONS_PER_TURN)) job.resolve(job.search.path!);
    else active.add(job);
  } catch (error) {
    job.reject(error);
  }
}
