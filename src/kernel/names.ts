// The numbers by which the kernel knows things, and the types of its handles.
export { In, IndexTrait, LEAP_FLAG, Layer, Out, Trait } from "../../assembly/boundary/records.js";
export { Distance, safeDistance } from "../../assembly/heuristics/open-ground.js";
export { IndexKind, MOST_BYTES } from "../../assembly/indexes/contract/index-type.js";
export { EDIT_SIZE, Edit } from "../../assembly/map/edits.js";
export { MethodId } from "../../assembly/methods/method.js";
export { NODE_FIELDS } from "../../assembly/query/listing.js";
export { ANY_EFFORT, CELLS_PER_EFFORT, Status } from "../../assembly/query/query.js";
export { COST_FIELDS, RANGE_FIELDS } from "../../assembly/query/range.js";
export { Passage } from "../../assembly/query/walkability.js";
export { Rule } from "../../assembly/view/movement.js";

export type { MapHolder as MapHandle } from "../../assembly/boundary/map-holder.js";
export type { Workspace as WorkspaceHandle } from "../../assembly/boundary/workspace.js";
export type { Index as IndexHandle } from "../../assembly/indexes/contract/index.js";
export type { FlowField as FieldHandle } from "../../assembly/query/flow-field.js";
export type { View as ViewHandle } from "../../assembly/view/view.js";
export type { Preparation as PreparationHandle } from "../../assembly/indexes/contract/preparation.js";
