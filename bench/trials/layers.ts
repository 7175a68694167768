// Cases on a layer of costs. The one with no preparation goes by the layer's name.
import type { Algorithm } from "gridleap";
import type { Case } from "../harness/subject.js";
import type { Layer } from "../inputs/layers.js";
import type { BenchMap } from "../inputs/maps.js";
import { finderOf, preparedSearches, searches } from "./searches.js";

export const onLayer = (layer: Layer): Case<BenchMap> => ({
  setUp: (map) => searches(finderOf(map, {}, layer), map.queries),
});

export const preparedOnLayer = (layer: Layer, algorithm?: Algorithm): Case<BenchMap> => ({
  setUp: (map) => preparedSearches(map, { algorithm }, layer),
  baseline: "if named",
  agreesWith: layer,
});
