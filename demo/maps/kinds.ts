// Kinds of ground, and the units that see them differently.

/** A map stores each cell's kind as its place in this list. */
export const KINDS = ["ground", "water", "forest"] as const;
export type Kind = (typeof KINDS)[number];

export type UnitType = "walker" | "rider" | "hovercraft" | "bird";

/** Each unit's `costs` option. Where there is no choice of unit, it is a walker. */
export const UNIT_COSTS: Readonly<Record<UnitType, Readonly<Record<Kind, number>>>> = {
  walker: { ground: 1, water: Infinity, forest: 2 },
  rider: { ground: 0.5, water: Infinity, forest: Infinity },
  hovercraft: { ground: 1, water: 0.5, forest: Infinity },
  bird: { ground: 1, water: 1, forest: 1 },
};
