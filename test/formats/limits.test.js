import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

// A reader that held every line or cell of these 30 MB texts would need many times this heap.
const HEAP_MB = 100;

const PROGRAM = String.raw`
  import { parseMap, parseScenario } from "gridleap";
  import { parseVoxelMap, parseVoxelScenario } from "gridleap/roadmap";
  const header = (side) => "type octile\nheight " + side + "\nwidth " + side + "\nmap\n";
  for (const [parse, opening, piece] of [
    [parseMap, "", "0\n"],
    [parseMap, "", "0,"],
    [parseMap, "", "0;"],
    [parseMap, "", "00"],
    [parseMap, "", "~~"],
    [parseMap, "0,0\n", "0,"],
    [parseMap, header(1), ".\n"],
    [parseMap, header(1), ". "],
    [parseMap, header(99999), ".\n"],
    [parseScenario, "version 1\n", "0 "],
    [parseVoxelMap, "voxel 99999 99999 99999\n", "0\n"],
    [parseVoxelMap, "voxel 1 1 1\n", "0 "],
    [parseVoxelScenario, "version 1\na.3dmap\n", "0 "],
  ]) {
    try {
      console.log(parse(opening + piece.repeat(15e6)));
    } catch (error) {
      console.log(error.message);
    }
  }`;

test("a text far past a limit, tall or wide, is refused in little memory", () => {
  const flags = [`--max-old-space-size=${HEAP_MB}`, "--input-type=module", "--eval", PROGRAM];
  const messages = execFileSync(process.execPath, flags, { encoding: "utf8" }).trim().split("\n");
  expect(messages).toEqual(Array(13).fill(expect.stringMatching(/too large|limit/)));
});
