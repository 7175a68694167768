import { show } from "../base/show.js";

/** The kind of every cell that has been given no other. */
export const GROUND = "ground";

const MOST_KINDS = 255;
/** Numbers are stored in 16 signed bits. */
const MOST_NUMBERED = 2 ** 15;

/** Throws unless `kind` can be a kind's name; `owner` says whose it is. */
export function checkKind(kind: unknown, owner: string): asserts kind is string {
  if (typeof kind !== "string" || kind === "") {
    throw new TypeError(`the kind of ${owner} is ${show(kind)}. A kind is a name, such as "water".`);
  }
}

/** The kinds of one grid. It shares their numbers with its clones, and with finders that name kinds of their own. */
export class Kinds {
  constructor(
    private readonly numbers = new Map([[GROUND, 0]]),
    private readonly names = [GROUND],
    private used: readonly string[] = [GROUND],
  ) {}

  /** The kinds that cells have been given, in order. */
  list(): string[] {
    return [...this.used];
  }

  nameOf(number: number): string {
    return this.names[number];
  }

  /** For any name, whether or not a cell has it. */
  numberOf(name: string): number {
    const known = this.numbers.get(name);
    if (known !== undefined) return known;
    if (this.names.length === MOST_NUMBERED) {
      throw new RangeError(`kind ${show(name)} is one too many: a grid and its finders can name ${MOST_NUMBERED}.`);
    }
    this.numbers.set(name, this.names.length);
    return this.names.push(name) - 1;
  }

  /** For a name that a cell is to be given. */
  use(name: string): number {
    if (!this.used.includes(name)) {
      if (this.used.length === MOST_KINDS) {
        throw new RangeError(`kind ${show(name)} is one too many: a grid may have ${MOST_KINDS} kinds.`);
      }
      this.used = [...this.used, name];
    }
    return this.numberOf(name);
  }

  clone(): Kinds {
    return new Kinds(this.numbers, this.names, this.used);
  }
}
