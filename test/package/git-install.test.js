// npm builds a package that comes from git, after installing its development tools. That needs the registry and a
// minute or more, so this runs only with EFFORT above 1. It installs the last commit, not the working files.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { root, run, runFor, TOUR, writePrograms } from "./fresh-project.js";

test.runIf(Number(process.env.EFFORT) > 1)(
  "installed from a git URL, it builds itself and every entry works",
  { timeout: 600_000 },
  async () => {
    const project = mkdtempSync(join(tmpdir(), "gridleap-git-"));
    onTestFinished(() => rmSync(project, { recursive: true }));
    writePrograms(project);
    const commit = (await run(root, "git", "rev-parse", "HEAD")).trim();
    const url = `git+${pathToFileURL(root).href.replace(/\/$/, "")}#${commit}`;
    await runFor(540_000, project, "npm", "install", "--no-audit", "--no-fund", url);
    expect(JSON.parse(await run(project, process.execPath, "esm.mjs"))).toEqual(TOUR);
    expect(
      await run(project, join(project, "node_modules/.bin/gridleap"), "solve", join(root, "examples/dungeon.txt")),
    ).toMatch(/cost/i);
  },
);
