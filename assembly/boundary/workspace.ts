import { Query } from "../query/query";
import { Range } from "../query/range";
import { View } from "../view/view";

/** A query and a range, whose memory serves one question after another. */
export class Workspace {
  readonly query: Query;
  range: Range | null = null;

  constructor(view: View) {
    this.query = new Query(view);
  }
}
