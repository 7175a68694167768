/** The cost of each letter of a plain text map. `o` marks a path in output, and reads back as free. */
export const LETTER_COSTS: Readonly<Record<string, number>> = Object.fromEntries([
  ...Array.from("-.0SsGgOo", (letter): [string, number] => [letter, 1]),
  ...Array.from("Xx#1", (letter): [string, number] => [letter, Infinity]),
]);
