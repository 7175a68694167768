// Posting objects takes longer than many searches do, so questions go to a worker as numbers, and come back as the
// kernel's result records end to end.
import type { Conditions, Question } from "../kernel/records.js";

export interface PackedQuestions {
  /** One for each run of questions that share them, as plain queries all do. */
  readonly conditions: Conditions[];
  /** For each question: the position of its conditions, its start, how many corners its goals have, and those. */
  readonly numbers: Int32Array;
}

export function packQuestions(questions: readonly Question[]): PackedQuestions {
  const conditions: Conditions[] = [];
  const numbers: number[] = [];
  for (const question of questions) {
    if (question.conditions !== conditions.at(-1)) conditions.push(question.conditions);
    numbers.push(conditions.length - 1, question.start, question.goals.length);
    for (const goal of question.goals) numbers.push(goal);
  }
  return { conditions, numbers: new Int32Array(numbers) };
}

export function unpackQuestions({ conditions, numbers }: PackedQuestions): Question[] {
  const questions: Question[] = [];
  for (let next = 0; next < numbers.length;) {
    const question = { conditions: conditions[numbers[next++]], start: numbers[next++], goals: [] as number[] };
    for (let left = numbers[next++]; left > 0; left--) question.goals.push(numbers[next++]);
    questions.push(question);
  }
  return questions;
}
