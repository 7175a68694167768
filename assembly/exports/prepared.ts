import { Space } from "../grid/space";
import { Terrain } from "../grid/terrain";
import { IntList } from "../int-list";
import { FloodPreparation } from "../prepared/flood";
import { Index, RepairableIndex } from "../prepared/index-base";
import { boundsOf } from "../prepared/kinds";
import { Preparation } from "../prepared/preparation";
import { Ints } from "../target/arrays";

export { estimateBytes, loadIndex, newPreparation } from "../prepared/kinds";

const corners = new IntList();

/** A space for an index. */
export function newSpace(terrain: Terrain): Space {
  const space = new Space(terrain);
  space.breakTies(true);
  return space;
}

/** Only for a kind that is made of floods. */
export function slicePreparation(preparation: Preparation, part: i32, parts: i32): void {
  (preparation as FloodPreparation).slice(part, parts);
}

export function stepPreparation(preparation: Preparation): f64 {
  return preparation.step();
}

export function preparedPayload(preparation: Preparation): IntList {
  return preparation.payload;
}

export function indexPayload(index: Index): Ints {
  return index.payload;
}

export function indexBytes(index: Index): f64 {
  return index.bytes();
}

/** Only for a kind that follows edits, as is `repairIndex`. */
export function forkIndex(index: Index): Index {
  return (index as RepairableIndex).fork();
}

export function repairIndex(index: Index, terrain: Terrain): void {
  (index as RepairableIndex).repair(terrain);
}

/** Only for a kind with goal bounds. */
export function boxCorners(index: Index, x: i32, y: i32): IntList {
  boundsOf(index).list(index.space.board.cellAt(x, y), corners);
  return corners;
}
