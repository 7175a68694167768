import { deflateSync, gzipSync } from "node:zlib";

export const idBytes = (ids) => Buffer.from(Uint32Array.from(ids).buffer);

/** A zstd frame of `[type, size, content]` blocks, after the given header. Node 20 has no zstd encoder. */
export function zstdFrame(blocks, header = [0, 0x58]) {
  const parts = blocks.flatMap(([type, size, content], i) => {
    const word = (size << 3) | (type << 1) | Number(i === blocks.length - 1);
    return [Buffer.from([word, word >> 8, word >> 16]), Buffer.from(content)];
  });
  return Buffer.concat([Buffer.from([0x28, 0xb5, 0x2f, 0xfd, ...header]), ...parts]);
}

export const packers = {
  "": (bytes) => bytes,
  gzip: gzipSync,
  zlib: deflateSync,
  zstd: (bytes) => zstdFrame([[0, bytes.length, bytes]]),
};

export const tmx = (width, height, body, attributes = 'orientation="orthogonal"') =>
  `<?xml version="1.0" encoding="UTF-8"?>
<map width="${width}" height="${height}" tilewidth="32" tileheight="16" ${attributes}>
${body}
</map>`;

export const tmj = (width, height, fields) =>
  JSON.stringify({ type: "map", orientation: "orthogonal", width, height, tilewidth: 32, tileheight: 16, ...fields });

export const csvLayer = (name, ids) => `<layer name="${name}"><data encoding="csv">\n${ids}\n</data></layer>`;

export const base64Layer = (compression, bytes) =>
  `<layer name="L"><data encoding="base64" compression="${compression}">\n ${bytes.toString("base64")}\n</data></layer>`;

/** The `<tile>` elements for `{ id: { name: value } }`. */
export const tiles = (table) =>
  Object.entries(table)
    .map(([id, values]) => {
      const list = Object.entries(values).map(([name, value]) => `<property name="${name}" value="${value}"/>`);
      return `<tile id="${id}"><properties>${list.join("")}</properties></tile>`;
    })
    .join("");
