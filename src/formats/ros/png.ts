import { decode } from "fast-png";
import type { GrayImage } from "./gray-image.js";
import { checkedPng } from "./png-check.js";

/** Reads a PNG file. A pixel's shade is the sum of its color channels. */
export function readPng(bytes: Uint8Array): GrayImage {
  const { width, height, depth, channels, data, palette, transparency } = decode(checkedPng(bytes), { checkCrc: true });
  const full = 2 ** depth - 1;
  // Below 8 bits, pixels share bytes from the high end, and each row starts on a new byte.
  const rowBytes = Math.ceil((width * depth) / 8);
  const sampleAt = (x: number, y: number, channel: number): number =>
    depth < 8
      ? (data[y * rowBytes + ((x * depth) >> 3)] >> (8 - depth - ((x * depth) & 7))) & full
      : data[(y * width + x) * channels + channel];

  // A true-color image may carry a palette too, as a mere suggestion.
  if (palette && channels === 1) {
    const shades = palette.map(([red, green, blue, alpha = 255]) => (alpha < 255 ? NaN : red + green + blue));
    return { width, height, white: 3 * 255, shadeAt: (x, y) => shades[sampleAt(x, y, 0)] ?? NaN };
  }

  const colors = channels < 3 ? 1 : 3;
  const shadeAt = (x: number, y: number): number => {
    let sum = 0;
    let isTransparentColor = transparency !== undefined;
    for (let channel = 0; channel < colors; channel++) {
      const sample = sampleAt(x, y, channel);
      sum += sample;
      isTransparentColor &&= sample === transparency?.[channel];
    }
    return isTransparentColor || (channels > colors && sampleAt(x, y, colors) < full) ? NaN : sum;
  };
  return { width, height, white: colors * full, shadeAt };
}
