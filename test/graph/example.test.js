import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

function solve(...scramble) {
  const output = execFileSync(process.execPath, ["examples/rubiks-cube.js", ...scramble], { encoding: "utf8" });
  return Array.from(output.matchAll(/: (.*) \(.*held (\d+)/g), ([, turns, held]) => ({ turns, held: Number(held) }));
}

test("the cube example undoes its scramble, and IDA* holds only the cubes of one path", () => {
  const [astar, ida] = solve();
  expect([astar.turns, ida.turns]).toEqual(["D' L2 F U' R'", "D' L2 F U' R'"]);
  expect(ida.held).toBe(6);
  expect(astar.held).toBeGreaterThan(1000);
});

test("its turns are a real cube's: R U R' U' comes full circle after six times", () => {
  expect(solve("R U R' U' ".repeat(5)).map(({ turns }) => turns)).toEqual(["R U R' U'", "R U R' U'"]);
});
