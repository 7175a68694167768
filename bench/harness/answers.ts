import type { Trial } from "./subject.js";

/** Scenario files round their lengths, some to two decimals and others to six digits. */
const publishedTolerance = (length: number): number => 0.006 + 1e-5 * length;

/** Two exact searches may add up their steps in another order, and a field rounds each step. */
const sumTolerance = (cost: number): number => 1e-9 * (1 + cost);

function compare(answers: number[], right: number[], source: string, tolerance: (value: number) => number): void {
  if (answers.length !== right.length) throw new Error(`${answers.length} answers, but ${source} has ${right.length}.`);
  const wrong = right.findIndex(
    (value, i) => answers[i] !== value && !(value < Infinity && Math.abs(answers[i] - value) <= tolerance(value)),
  );
  if (wrong >= 0) throw new Error(`answer ${wrong} is ${answers[wrong]}, but ${source} has ${right[wrong]}.`);
}

/** The answers given on one input. A fast wrong answer must never become a figure. */
export class Answers {
  private readonly first = new Map<string, { source: string; answers: number[] }>();

  /** Throws unless a trial's answers are the published ones, and those of the first trial of the same question. */
  check(trial: Trial, question: string, source: string): void {
    const answers = trial.answers?.();
    if (answers === undefined) return;
    if (trial.published) compare(answers, trial.published, "the scenario", publishedTolerance);
    const first = this.first.get(question);
    if (first) compare(answers, first.answers, first.source, sumTolerance);
    else this.first.set(question, { source, answers });
  }
}
