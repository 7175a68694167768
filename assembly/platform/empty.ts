// Stand-ins for arrays that are not needed yet, so that a small grid allocates little. Each also makes an array
// whose contents are undefined, through `resized…`, at no cost until it is written.
import { Bytes, Doubles, Ints, Shorts, newBytes, newDoubles, newInts, newShorts } from "./arrays";

export const NO_BYTES: Bytes = newBytes(0);
export const NO_SHORTS: Shorts = newShorts(0);
export const NO_INTS: Ints = newInts(0);
export const NO_DOUBLES: Doubles = newDoubles(0);
