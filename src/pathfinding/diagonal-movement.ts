import type { Diagonals } from "../settings/finder-options.js";
import { show } from "../base/show.js";

/** When a unit may step diagonally, by the obstacles on the two cells beside the step. */
export enum DiagonalMovement {
  Always = 1,
  Never = 2,
  IfAtMostOneObstacle = 3,
  OnlyWhenNoObstacles = 4,
}

interface Rule {
  diagonals: Diagonals;
  /** How many of the two cells beside a diagonal step must be walkable. Three never are. */
  freeSides: number;
}

const RULES: Record<DiagonalMovement, Rule> = {
  [DiagonalMovement.Always]: { diagonals: "always", freeSides: 0 },
  [DiagonalMovement.IfAtMostOneObstacle]: { diagonals: "one-side-free", freeSides: 1 },
  [DiagonalMovement.OnlyWhenNoObstacles]: { diagonals: "no-corner-cutting", freeSides: 2 },
  [DiagonalMovement.Never]: { diagonals: "never", freeSides: 3 },
};

// An enum also maps its numbers back to their names, which programs that list the original's keys do not expect.
for (const value of Object.keys(RULES)) Reflect.deleteProperty(DiagonalMovement, value);

export function ruleOf(movement: DiagonalMovement): Rule {
  return (typeof movement === "number" && RULES[movement]) || refuseMovement(movement);
}

function refuseMovement(movement: unknown): never {
  throw new RangeError(
    `diagonalMovement is ${show(movement)}. Use DiagonalMovement.Always, Never, IfAtMostOneObstacle or OnlyWhenNoObstacles.`,
  );
}
