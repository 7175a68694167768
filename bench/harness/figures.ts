// Numbers that are read from results, for the targets and for the tables.
import type { Measured, Results, Side } from "./subject.js";

/** The fact that the race adds to every trial. */
export const TIME = "µs per call";

export interface Figure {
  /** The cases that it is read from; the first is the one that it is about. */
  cases: string[];
  /** `NaN` where a case was not run. */
  on(measured: Measured): number;
}

const factOf =
  (side: Side) =>
  (name: string, fact = TIME): Figure => ({ cases: [name], on: (measured) => Number(measured[name]?.[side]?.[fact]) });

export const [ours, baseline, peer] = [factOf("ours"), factOf("baseline"), factOf("peer")];

/** One figure divided by another, and multiplied by `scale`. */
export const over = (figure: Figure, yardstick: Figure, scale = 1): Figure => ({
  cases: [...figure.cases, ...yardstick.cases],
  on: (measured) => (scale * figure.on(measured)) / yardstick.on(measured),
});

/** How many times as fast a case is as a yardstick, which is the same case on the baseline unless given. */
export const speedUp = (name: string, yardstick = baseline(name)): Figure => ({
  ...over(yardstick, ours(name)),
  cases: [name, ...yardstick.cases],
});

/** How many times as long one of our cases takes as another. */
export const slowdown = (name: string, yardstick: string): Figure => over(ours(name), ours(yardstick));

export type Summary = (values: number[]) => number;

export const sum: Summary = (values) => values.reduce((total, value) => total + value, 0);
export const mean: Summary = (values) => sum(values) / values.length;
export const geometricMean: Summary = (values) => Math.exp(mean(values.map(Math.log)));
export const most: Summary = (values) => Math.max(...values);
export const least: Summary = (values) => Math.min(...values);

/** A figure over all the inputs that have it; `NaN` if none has. */
export function overall(figure: Figure, results: Results, summary = geometricMean): number {
  const values = Object.values(results).map(figure.on);
  const known = values.filter((value) => !Number.isNaN(value));
  return known.length === 0 ? NaN : summary(known);
}

/** The names of the cases that were run on any input. */
export const casesOf = (results: Results): string[] => [...new Set(Object.values(results).flatMap(Object.keys))];
