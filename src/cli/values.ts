// Readers of the values of flags. Ranges are left to the library, which knows them.
import { InvalidArgumentError } from "commander";

const NUMBER = /^[+-]?((\d+\.?\d*|\.\d+)(e[+-]?\d+)?|Infinity)$/;

export function readNumber(text: string): number {
  if (!NUMBER.test(text.trim())) throw new InvalidArgumentError("Give a number, such as 2 or 1.5.");
  return Number(text);
}

/** Reads `3,4`, and also `(3, 4)` as messages print it. */
export function readCoordinates(text: string): number[] {
  const parts = text
    .replace(/^\s*[([](.*)[)\]]\s*$/, "$1")
    .trim()
    .split(/\s*[,;]\s*|\s+/);
  if (parts.length < 2 || parts.length > 3 || !parts.every((part) => NUMBER.test(part))) {
    throw new InvalidArgumentError("Give x,y such as 3,4, or x,y,z on a voxel map.");
  }
  return parts.map(Number);
}

/** A reader of one of these words, in either case. */
export function oneOf<Word extends string>(words: readonly Word[]): (text: string) => Word {
  return (text) => {
    const word = words.find((each) => each === text.trim().toLowerCase());
    if (word === undefined) throw new InvalidArgumentError(`${JSON.stringify(text)} is none of ${words.join(", ")}.`);
    return word;
  };
}

/** A reader of several of these words, between commas or in repeated flags. */
export function someOf<Word extends string>(words: readonly Word[]): (text: string, before?: Word[]) => Word[] {
  return (text, before = []) => [...new Set([...before, ...text.split(",").map(oneOf(words))])];
}

/** A reader for a flag that may be repeated. */
export function each<Value>(read: (text: string) => Value): (text: string, before?: Value[]) => Value[] {
  return (text, before = []) => [...before, read(text)];
}
