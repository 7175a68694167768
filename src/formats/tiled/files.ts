import { show } from "../../base/show.js";
import { loadFile, type Read, resolveSource, type Source } from "../world/source.js";
import { type DocumentKind, type Fields, integerField, objectField, parseDocument, textField } from "./document.js";
import type { Classes } from "./properties.js";
import { Palette, Tileset } from "./tilesets.js";

/** An object that others are copies of, with the tileset that its tile is from. */
export interface Template {
  object: Fields;
  palette: Palette;
}

/** Reads the tilesets and templates that a map names, each once. A `base` is the file that names them, if any. */
export class MapFiles {
  private readonly loaded = new Map<string, Promise<unknown>>();

  constructor(
    private readonly read: Read | undefined,
    private readonly classes: Classes,
  ) {}

  /** The tilesets of a list in a map or a template, those in other files included. */
  async palette(list: Fields[], base: Source | undefined): Promise<Palette> {
    const entries = list.map(async (entry) => {
      const [first, file] = [integerField(entry, "firstgid", 1), textField(entry, "source")];
      const toTileset = (fields: Fields): Tileset => new Tileset(fields, this.classes);
      return { first, tileset: file ? await this.load(file, base, "tileset", toTileset) : toTileset(entry) };
    });
    return new Palette(await Promise.all(entries), this.classes);
  }

  /** The template in a file. */
  template(file: string, base: Source | undefined): Promise<Template> {
    return this.load(file, base, "template", async (template, source) => ({
      object: objectField(template, "object"),
      palette: await this.palette(template.tileset ? [objectField(template, "tileset")] : [], source),
    }));
  }

  private async load<Content>(
    file: string,
    base: Source | undefined,
    kind: DocumentKind,
    make: (fields: Fields, source: Source) => Content | Promise<Content>,
  ): Promise<Content> {
    if (base === undefined && this.read === undefined) {
      throw new Error(
        `the map names the ${kind} ${show(file)}, and parsed JSON has no folder to find it in. Give the read option, or the map's path.`,
      );
    }
    const source = resolveSource(file, base ?? "");
    const key = `${kind} ${String(source)}`;
    if (!this.loaded.has(key)) {
      this.loaded.set(
        key,
        loadFile(source, this.read, (bytes) => make(parseDocument(bytes, kind), source)),
      );
    }
    return this.loaded.get(key) as Promise<Content>;
  }
}
