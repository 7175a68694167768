import { show } from "./show.js";

/** Throws unless `options` is an object that has no key but those in `names`. */
export function checkOptionNames(options: object, names: readonly string[], owner: string): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new TypeError(`the options of ${owner} are ${show(options)}. Give an object.`);
  }
  for (const name in options) {
    if (!names.includes(name)) {
      throw new TypeError(`${owner} has no option ${show(name)}. Its options are ${names.join(", ")}.`);
    }
  }
}

/** Throws unless `value` is one of `choices`. */
export function checkChoice(value: unknown, choices: readonly unknown[], name: string): void {
  if (!choices.includes(value)) {
    throw new RangeError(`${name} is ${show(value)}. Use one of ${choices.map(show).join(", ")}.`);
  }
}

/** Throws unless `value` is a number from `min` to `max`. */
export function checkNumber(value: unknown, min: number, max: number, name: string, kind = "number"): void {
  if (typeof value !== "number" || !(value >= min && value <= max) || (kind !== "number" && value % 1 > 0)) {
    throw new RangeError(`${name} is ${show(value)}. Use a ${kind} from ${min}${max < Infinity ? ` to ${max}` : ""}.`);
  }
}

/** Throws unless `value` is a whole number from `min` to `max`. */
export function checkWholeNumber(value: unknown, min: number, max: number, name: string): void {
  checkNumber(value, min, max, name, "whole number");
}

/** Throws unless `value` is true or false. */
export function checkFlag(value: unknown, name: string): void {
  if (typeof value !== "boolean") throw new TypeError(`${name} is ${show(value)}. Use true or false.`);
}

/** Throws unless `signal` is absent, or a signal that has not been aborted. */
export function checkSignal(signal: AbortSignal | undefined): void {
  if (signal !== undefined && !(signal instanceof AbortSignal)) {
    throw new TypeError(`signal is ${show(signal)}. Give the signal of an AbortController.`);
  }
  signal?.throwIfAborted();
}

/** Throws unless `value` is absent or a function. */
export function checkCallback(value: unknown, name: string): void {
  if (value !== undefined && typeof value !== "function")
    throw new TypeError(`${name} is ${show(value)}. Give a function.`);
}
