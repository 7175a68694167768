import { GridMap } from "../map/grid-map";
import { View } from "../view/view";

/** A map with the views that the wrapper has asked for. They are kept alive here, and so need no handles of their own. */
export class MapHolder {
  readonly views: View[] = [];

  constructor(readonly map: GridMap) {}
}
