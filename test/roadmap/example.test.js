import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

test("the drone of the chase example catches its target without a collision", () => {
  const output = execFileSync(process.execPath, ["examples/chase.js"], { encoding: "utf8" });
  expect(output).toMatch(/caught the target after \d+ ticks, and flew into 0 obstacles/);
});
