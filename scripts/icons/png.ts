import { crc32, deflateSync } from 'node:zlib';
import type { Artwork } from './artwork.ts';

/** Red, green, blue and alpha, from 0 to 255. */
type Colour = number[];

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');

/** The ground, and `steps` shades from it to each ink, and to the clear corners. */
function paletteOf({ ground, inks }: Artwork, steps: number): Colour[] {
  const [base = [], ...others] = [ground, ...inks].map((hex) => [...Buffer.from(hex.slice(1), 'hex'), 255]);
  const shades = (ink: Colour): Colour[] =>
    Array.from({ length: steps }, (_, step) =>
      base.map((from, at) => Math.round(from + (((ink[at] ?? 0) - from) * (step + 1)) / steps)),
    );
  return [base, ...[...others, [...base.slice(0, 3), 0]].flatMap(shades)];
}

function nearest(palette: Colour[], pixel: Colour): number {
  // A see-through pixel has no colour to speak of.
  const channels = pixel[3] === 255 ? [0, 1, 2, 3] : [3];
  const distances = palette.map((colour) =>
    Math.hypot(...channels.map((at) => (colour[at] ?? 0) - (pixel[at] ?? 0))),
  );
  return distances.indexOf(Math.min(...distances));
}

function bigEndian(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(name: string, data: Uint8Array | number[]): Buffer {
  const body = Buffer.concat([Buffer.from(name), Buffer.from(data)]);
  return Buffer.concat([bigEndian(data.length), body, bigEndian(crc32(body))]);
}

/** A square PNG of 16 colours at most, a fraction of the size of the full-colour one that a browser writes. */
export function toPng(artwork: Artwork, side: number, rgba: number[]): Buffer {
  // The largest icons are shown scaled down, which smooths their edges for free.
  const palette = paletteOf(artwork, side < 512 ? 3 : 1);
  const index = (pixel: number): number => nearest(palette, rgba.slice(4 * pixel, 4 * pixel + 4));
  const rows: number[] = [];
  for (let pixel = 0; pixel < side * side; pixel += 2) {
    // Each row starts by naming its filter: none.
    if (pixel % side === 0) rows.push(0);
    rows.push(16 * index(pixel) + index(pixel + 1));
  }
  const [bitsPerPixel, usesPalette] = [4, 3];
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', [...bigEndian(side), ...bigEndian(side), bitsPerPixel, usesPalette, 0, 0, 0]),
    chunk(
      'PLTE',
      palette.flatMap((colour) => colour.slice(0, 3)),
    ),
    chunk(
      'tRNS',
      palette.flatMap((colour) => colour.slice(3)),
    ),
    chunk('IDAT', deflateSync(Buffer.from(rows), { level: 9 })),
    chunk('IEND', []),
  ]);
}
