import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { getSystemErrorMap } from "node:util";
import { loadFile, type Source } from "../formats/world/source.js";

const STANDARD_INPUT = "<standard input>";

/** A path from the command line, as messages name it and `Files.read` takes it. */
export function sourceOf(path: string): string {
  return path === "-" ? STANDARD_INPUT : path;
}

/** The files of one command. It knows which were read, so that none of those is written over. */
export class Files {
  private readonly inputs = new Set<string>();
  /** What came from pipes, which give their bytes only once. */
  private readonly piped = new Map<Source, Uint8Array>();

  /** For the loaders' `read` option, so that tilesets and images count as inputs too. */
  readonly read = async (source: Source): Promise<Uint8Array> => {
    try {
      const isStandard = source === STANDARD_INPUT;
      const stats = isStandard ? fs.fstatSync(0, { bigint: true }) : fs.statSync(source, { bigint: true });
      this.inputs.add(identityOf(stats));
      const bytes = this.piped.get(source) ?? (isStandard ? await buffer(process.stdin) : fs.readFileSync(source));
      if (isStandard || !stats.isFile()) this.piped.set(source, bytes);
      return bytes;
    } catch (cause) {
      throw new Error(causeOf(cause), { cause });
    }
  };

  /** Reads a text file. Any error starts with its name. */
  parse<Result>(path: string, parse: (text: string) => Result): Promise<Result> {
    return loadFile(sourceOf(path), this.read, (bytes) => parse(new TextDecoder().decode(bytes)));
  }

  /** Checks a place to write before the work is done, and gives the function that writes there. Read all inputs first. */
  output(path: string): (content: string | Uint8Array) => void {
    const attempt = <Result>(work: () => Result): Result => {
      try {
        return work();
      } catch (cause) {
        throw new Error(`cannot write ${JSON.stringify(path)}: ${causeOf(cause)}`, { cause });
      }
    };
    const write = attempt(() => this.writerFor(path));
    return (content) => attempt(() => write(content));
  }

  private writerFor(path: string): (content: string | Uint8Array) => void {
    if (path === "" || path === "-") throw new Error("give the name of a file.");
    const old = fs.statSync(path, { bigint: true, throwIfNoEntry: false });
    if (old?.isDirectory() || /[\\/]$/.test(path)) throw new Error("it is a folder. Give the name of a file.");
    // A device or a pipe must not be replaced by a file.
    if (old && !old.isFile()) return (content) => fs.writeFileSync(path, content);
    if (old && this.inputs.has(identityOf(old))) throw new Error("it is one of the input files. Give another name.");
    const target = old ? fs.realpathSync(path) : path;
    if (old) fs.accessSync(target, fs.constants.W_OK);
    fs.accessSync(dirname(target), fs.constants.W_OK);
    return (content) => replace(target, content, old && Number(old.mode));
  }
}

/** A reader sees the old file or the whole new one, whatever goes wrong. */
function replace(path: string, content: string | Uint8Array, mode: number | undefined): void {
  const draft = join(dirname(path), `.${basename(path).slice(0, 32)}.${randomUUID()}`);
  try {
    fs.writeFileSync(draft, content, { flag: "wx", flush: true, mode });
    fs.renameSync(draft, path);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** The same for every name of one file, links included. */
function identityOf({ dev, ino }: fs.BigIntStats): string {
  return `${dev}:${ino}`;
}

function causeOf(error: unknown): string {
  const { code, errno = 0, message } = error as NodeJS.ErrnoException;
  if (code === "EISDIR") return "it is a folder. Give the name of a file.";
  const description = getSystemErrorMap().get(errno)?.[1];
  return description === undefined ? message : `${description}.`;
}
