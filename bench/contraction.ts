// The contraction hierarchy on mixed costs. It is apart from terrain.ts because preparing it takes most of a run.
import type { Subject } from "./harness/subject.js";
import { benchMaps, MIXED_COST_MAPS, type BenchMap } from "./inputs/maps.js";
import { onLayer, preparedOnLayer } from "./trials/layers.js";

export default {
  inputs: (selection) => benchMaps(selection, { queries: 16, usual: MIXED_COST_MAPS }),
  turn: 20,
  cases: Object.fromEntries(
    (["terrain", "inflated", "static"] as const).flatMap((layer) => [
      [layer, onLayer(layer)],
      [`${layer}, contraction`, preparedOnLayer(layer, "contraction")],
    ]),
  ),
} satisfies Subject<BenchMap>;
