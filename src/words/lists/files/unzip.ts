import { Unzip, UnzipInflate } from 'fflate';
import { DAMAGED, ListRefusal, MAX_UNPACKED_BYTES, PASTE_LESS } from '../refusal';

export type Parts = Map<string, Uint8Array>;

/** Small enough that no slice unpacks far past the limit before it is counted. */
const SLICE_BYTES = 8192;

function joined(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}

/** The XML parts of an Office file, by path. Counts the bytes that come out, as stated sizes may be wrong. */
export function unzipParts(bytes: Uint8Array): Parts {
  const parts: Parts = new Map();
  let unpacked = 0;
  const archive = new Unzip((file) => {
    const chunks: Uint8Array[] = [];
    const isXml = /\.(xml|rels)$/.test(file.name);
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      unpacked += chunk.length;
      if (unpacked > MAX_UNPACKED_BYTES) throw new RangeError();
      if (!isXml) return;
      chunks.push(chunk);
      if (isLast) parts.set(file.name, joined(chunks));
    };
    file.start();
  });
  archive.register(UnzipInflate);
  try {
    for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
      archive.push(bytes.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= bytes.length);
    }
  } catch {
    throw new ListRefusal(
      unpacked > MAX_UNPACKED_BYTES
        ? `This file unpacks to more than the limit of 20 MB. ${PASTE_LESS}`
        : DAMAGED,
    );
  }
  return parts;
}
