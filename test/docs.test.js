import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";

const root = fileURLToPath(new URL("..", import.meta.url));
const pages = ["README.md", ...readdirSync(join(root, "docs")).map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith(".md"),
);

const FENCE = /^ *```(\S*).*\n([^]*?)^ *```$/gm;
const LOG = /console\.log\([^]*?\);(?: \/\/ (.*))?$/gm;
const LINK = /\]\(([^)\s]+)[^)]*\)|\b(?:src|srcset|href)="([^"]+)"|^\[[^\]]+\]: (\S+)/gm;

const lineAt = (text, index) => text.slice(0, index).split("\n").length;
const proseOf = (file) => readFileSync(file, "utf8").replace(FENCE, "");

describe("examples", () => {
  const examples = pages.flatMap((page) => {
    const text = readFileSync(join(root, page), "utf8");
    return [...text.matchAll(FENCE)]
      .filter(([, language]) => language === "js" || language === "javascript")
      .map(({ 2: code, index }) => {
        const line = lineAt(text, index);
        // Blank lines in front make a line's number the same as in the page.
        return { name: `${page}:${line}`, code: "\n".repeat(line) + code };
      });
  });
  let folder, report;
  const urlOf = (name) => pathToFileURL(join(folder, `${name.replace(/\W/g, "-")}.mjs`));

  beforeAll(() => {
    folder = realpathSync(mkdtempSync(join(tmpdir(), "gridleap-docs-")));
    mkdirSync(join(folder, "node_modules"));
    symlinkSync(root, join(folder, "node_modules/gridleap"), "junction");
    for (const { name, code } of examples) writeFileSync(urlOf(name), code);
    const reportFile = join(folder, "report.json");
    const urls = examples.map(({ name }) => urlOf(name).href);
    execFileSync(process.execPath, ["test/support/run-examples.js", reportFile, ...urls], {
      cwd: root,
      timeout: 50_000,
    });
    report = JSON.parse(readFileSync(reportFile, "utf8"));
  }, 60_000);

  afterAll(() => rmSync(folder, { recursive: true }));

  test.each(examples.map(({ name, code }) => [name, code]))("%s runs, and prints what it says", (name, code) => {
    const { error, printed } = report[urlOf(name).href];
    expect(error).toBeUndefined();
    for (const { 1: text, index } of code.matchAll(LOG)) {
      const line = lineAt(code, index);
      if (text !== undefined) expect([...new Set(printed[line])], `line ${line}`).toEqual([text]);
    }
  });
});

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(file) {
  const headings = [...proseOf(file).matchAll(/^#+ (.*)/gm)];
  return headings.map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function resolves(link, page) {
  const url = new URL(link, pathToFileURL(join(root, page)));
  if (url.protocol !== "file:") return true;
  const file = fileURLToPath(url);
  if (!file.startsWith(root) || !existsSync(file)) return false;
  return url.hash === "" || !file.endsWith(".md") || anchorsOf(file).includes(decodeURIComponent(url.hash.slice(1)));
}

test.each(pages)("the links and images of %s resolve", (page) => {
  const prose = proseOf(join(root, page)).replace(/`[^`\n]*`/g, "");
  const links = [...prose.matchAll(LINK)].map((match) => match[1] ?? match[2] ?? match[3]);
  expect(links.filter((link) => !resolves(link, page))).toEqual([]);
});
