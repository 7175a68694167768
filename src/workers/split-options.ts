import { checkOptionNames } from "../options.js";
import type { PathfinderOptions } from "../search/finder-options.js";

/** The finder's options, from an object that adds `own` to them. */
export function splitOptions(options: PathfinderOptions, own: readonly string[], owner: string): PathfinderOptions {
  checkOptionNames(options, Object.keys(options ?? {}), owner);
  return Object.fromEntries(Object.entries(options).filter(([name]) => !own.includes(name)));
}
