// Work on several numbers at once. `lanes.wasm.ts` does the same with SIMD.
import { Doubles } from "./arrays";
import { oneIf } from "./integers";

/** Where the lowest is among four values from `first` on; of equal ones, the first. */
export function lowestOfFour(values: Doubles, first: i32): i32 {
  // Which it is cannot be predicted, so this is arithmetic and not branches.
  const left = first + oneIf(values[first + 1] < values[first]);
  const right = first + 2 + oneIf(values[first + 3] < values[first + 2]);
  return left + ((right - left) & (0 - oneIf(values[right] < values[left])));
}
