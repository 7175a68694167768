import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll } from "vitest";

const BIN = resolve(JSON.parse(readFileSync("package.json", "utf8")).bin.gridleap);

const root = mkdtempSync(join(tmpdir(), "gridleap-cli-"));
afterAll(() => rmSync(root, { recursive: true }));

export const ROWS = ["........", ".######.", ".#....#.", ".#.####.", "........"];

/** `ROWS` as a Moving AI map. */
export const ROOM = `type octile\nheight 5\nwidth 8\nmap\n${ROWS.join("\n").replaceAll("#", "@")}\n`;

/** A new folder with these files, in which to run the command as it is shipped. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(root, "case-"));
  const path = (name) => join(folder, name);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  }
  const start = (line, options) =>
    spawn(process.execPath, [BIN, ...(Array.isArray(line) ? line : line.split(" "))], { cwd: folder, ...options });

  async function run(line, input = "") {
    const child = start(line);
    child.stdin.end(input);
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "close"),
    ]);
    return { status, stdout, stderr };
  }

  return {
    path,
    start,
    run,
    json: async (line, input) => JSON.parse((await run(`${line} --json`, input)).stdout),
    read: (name) => readFileSync(path(name), "utf8"),
    list: () => readdirSync(folder).sort(),
  };
}

/** What `run` gives for bad input: status 2, and `message` on standard error. */
export function refusal(expect, message) {
  return { status: 2, stdout: "", stderr: expect.stringContaining(message) };
}
