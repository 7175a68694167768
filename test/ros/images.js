import { crc32, deflateSync } from "node:zlib";

export const pgm = (width, height, shades, header = `P5\n# a comment\n${width} ${height}\n255\n`) =>
  Buffer.concat([Buffer.from(header), Buffer.from(shades)]);

const bigEndian = (value) => [value >>> 24, value >>> 16, value >>> 8, value].map((byte) => byte & 255);

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), Buffer.from(data)]);
  return Buffer.concat([Buffer.from(bigEndian(data.length)), body, Buffer.from(bigEndian(crc32(body)))]);
}

/** A PNG file from its unpacked data, in which each row starts with its filter byte. */
export function png({ width, height = 1, depth = 8, colorType = 0, interlace = 0, chunks = {} }, data) {
  return Buffer.concat([
    Buffer.from([137, 80, 78, 71, 13, 10, 26, 10]),
    chunk("IHDR", [...bigEndian(width), ...bigEndian(height), depth, colorType, 0, 0, interlace]),
    ...Object.entries(chunks).map(([type, content]) => chunk(type, content)),
    chunk("IDAT", deflateSync(Buffer.from(data))),
    chunk("IEND", []),
  ]);
}

const littleEndian = (value) => bigEndian(value).reverse();

/** A BMP file from its rows of bytes, as they are stored. `extra` is its palette or masks, after `info` bytes of header. */
export function bmp({ width, height = 1, depth = 24, compression = 0, info = 40, extra = [] }, ...rows) {
  const pixels = rows.flatMap((row) => [...row, ...Array(-row.length & 3).fill(0)]);
  const start = 54 + 4 * extra.length;
  const fields = [start + pixels.length, 0, start, info, width, height, (depth << 16) | 1, compression, 0, 0, 0, 0, 0];
  return Buffer.from([...Buffer.from("BM"), ...[...fields, ...extra].flatMap(littleEndian), ...pixels]);
}
