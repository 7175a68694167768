// How trials are timed: a first pass, a warm-up, then rounds in which they take turns.
import { setImmediate } from "node:timers/promises";
import { Bench } from "tinybench";
import type { Trial } from "./subject.js";

export interface Pace {
  /** The least milliseconds of a turn, in which a trial's pass is repeated. */
  turn: number;
  rounds: number;
  /** Whether slow trials take part in every round too. */
  patient: boolean;
}

/** A trial sits out the remaining rounds once it has run for this many turns. Long passes vary little. */
const MOST_TURNS = 25;

/** A first pass of more milliseconds than this is the only one: what it made on demand is a small part of it. */
const LONGEST_REPEATED = 1000;

/** A trial in a race. */
export class Runner {
  /** The milliseconds of a pass, as the mean of its best turn. */
  private best = Infinity;
  private first = 0;
  private spent = 0;
  private isAsync = true;

  constructor(
    private readonly trial: Trial,
    private readonly pace: Pace,
  ) {}

  get microsecondsPerCall(): number {
    return (1000 * this.best) / (this.trial.calls ?? 1);
  }

  /** Pays for whatever is made on demand. Its time stands only for a trial that is too slow to get a turn. */
  async firstPass(): Promise<void> {
    const began = performance.now();
    const result = this.trial.pass();
    this.isAsync = result instanceof Promise;
    const own = (await result) as { overriddenDuration?: number } | undefined;
    this.first = performance.now() - began;
    this.best = own?.overriddenDuration ?? this.first;
  }

  async takeTurn(round: number): Promise<void> {
    const { turn, patient } = this.pace;
    if (!patient && (this.first > LONGEST_REPEATED || this.spent > MOST_TURNS * turn)) return;
    // A pass that outlasts a turn has been warmed up by the first.
    const warmup = round === 0 && this.first < turn;
    const bench = new Bench({ time: turn, iterations: 1, warmup, warmupTime: turn, warmupIterations: 1, throws: true });
    bench.add("", this.trial.pass, { async: this.isAsync });
    // Dropped grids and fields are freed between turns of the event loop.
    await setImmediate();
    const began = performance.now();
    const [{ result }] = this.isAsync ? await bench.run() : bench.runSync();
    this.spent += performance.now() - began;
    if (result.state === "completed") this.best = Math.min(round === 0 ? Infinity : this.best, result.latency.mean);
  }
}
