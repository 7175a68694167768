import { checkOptionNames } from "../base/options.js";
import type { PathfinderOptions } from "../settings/finder-options.js";
import { OPTION_NAMES } from "../settings/settings.js";

/** The finder's options, from an object that adds `own` to them. */
export function splitOptions(options: PathfinderOptions, own: readonly string[], owner: string): PathfinderOptions {
  checkOptionNames(options, [...own, ...OPTION_NAMES], owner);
  return Object.fromEntries(OPTION_NAMES.map((name) => [name, options[name]]));
}
