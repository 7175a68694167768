import { IntList } from "../int-list";
import { greater, lesser } from "../target/integers";
import { Board } from "./board";

// For each column, how many rows from here down have room for the unit's width.
const depths = new IntList();

/**
 * Updates where a large unit fits, after the cells of a rectangle have changed. It fits where all the cells under
 * it are free; counting from the bottom right finds that in one pass, whatever its size.
 */
export function erode(board: Board, cells: Board, left: i32, top: i32, right: i32, bottom: i32): void {
  const size = board.agentSize;
  const firstX = greater(left - size + 1, 0);
  const firstY = greater(top - size + 1, 0);
  const lastX = lesser(right + size - 1, board.width - 1);
  depths.clear();
  for (let x = firstX; x <= right; x++) depths.push(0);
  for (let y = lesser(bottom + size - 1, board.height - 1); y >= firstY; y--) {
    let room = 0;
    for (let x = lastX; x >= firstX; x--) {
      room = cells.isFree(x, y) ? room + 1 : 0;
      if (x > right) continue;
      const depth = room >= size ? depths.items[x - firstX] + 1 : 0;
      depths.items[x - firstX] = depth;
      if (y <= bottom) board.set(x, y, depth >= size);
    }
  }
}
