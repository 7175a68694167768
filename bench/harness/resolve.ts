// A module hook that gives each build its own copy of a benchmark.
//
// V8 optimizes a call site for the objects that it has seen, so builds that shared the code around them would slow
// each other. Node loads a file again for each new URL. So a subject is imported with `?root=FOLDER`, and this hook
// hands that query on to all that it imports, and looks for "gridleap" in that folder. Any other pair in the query
// swaps one import for another, as `gridleap=gridleap/pure` does.
import { readFileSync } from "node:fs";
import type { ResolveHook } from "node:module";
import { pathToFileURL } from "node:url";

/** The file that a name such as "gridleap/draw" stands for, by the manifest of the build in `root`. */
function entryOf(specifier: string, root: string): string {
  const manifest = pathToFileURL(`${root}/package.json`);
  const { exports } = JSON.parse(readFileSync(manifest, "utf8"));
  const entry = exports[specifier.replace("gridleap", ".")];
  if (entry === undefined) throw new Error(`this build has no ${specifier}.`);
  return new URL(entry.import?.default ?? entry, manifest).href;
}

export const resolve: ResolveHook = async (specifier, context, next) => {
  const { search, searchParams } = new URL(context.parentURL ?? "file:///");
  const root = searchParams.get("root");
  if (root === null) return next(specifier, context);

  const name = searchParams.get(specifier) ?? specifier;
  const resolved = await next(/^gridleap(\/|$)/.test(name) ? entryOf(name, root) : name, context);
  // Of the packages, only the loader runs inside a timed call of more than one build.
  const isShared = !resolved.url.startsWith("file:") || /\/node_modules\/(?!@assemblyscript)/.test(resolved.url);
  // A URL with a query of its own asks for yet another copy.
  return isShared || name.includes("?") ? resolved : { ...resolved, url: new URL(search, resolved.url).href };
};
