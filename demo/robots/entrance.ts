import { generate } from "../maps/generate.js";
import { hasOwnWork } from "../state/edits.js";
import { onLevel } from "../state/state.js";
import type { Store } from "../state/store.js";

const SIZES = { wide: { width: 84, height: 38 }, narrow: { width: 40, height: 38 } };

/** Opens the robots' view in a warehouse, unless the map in hand is the visitor's own. */
export function enterWarehouse(store: Store): void {
  const { level } = store.state;
  if (level.recipe.kind === "warehouse" || hasOwnWork(level)) return store.update({ view: "robots" });
  const size = innerWidth > innerHeight ? SIZES.wide : SIZES.narrow;
  store.edit({ ...onLevel(generate({ kind: "warehouse", ...size, seed: 1 })), view: "robots" });
}
