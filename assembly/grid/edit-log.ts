import { Ints, newInts } from "../target/arrays";

const REMEMBERED: i32 = 1024;

/** The latest edited rectangles, for indexes that repair themselves. Edits are numbered from 0. */
export class EditLog {
  count: i32 = 0;
  private readonly corners: Ints = newInts(2 * REMEMBERED);

  add(topLeft: i32, bottomRight: i32): void {
    const place = 2 * (this.count & (REMEMBERED - 1));
    this.corners[place] = topLeft;
    this.corners[place + 1] = bottomRight;
    this.count = (this.count + 1) | 0;
  }

  remembers(edit: i32): bool {
    const age = (this.count - edit) | 0;
    return age >= 0 && age <= REMEMBERED;
  }

  topLeft(edit: i32): i32 {
    return this.corners[2 * (edit & (REMEMBERED - 1))];
  }

  bottomRight(edit: i32): i32 {
    return this.corners[2 * (edit & (REMEMBERED - 1)) + 1];
  }
}
