import { Unzip, UnzipInflate } from 'fflate';
import { ListRefusal, MAX_UNPACKED_BYTES, PASTE_LESS } from './refusal';

/** Small enough that no slice unpacks far past the limit before it is counted. */
const SLICE_BYTES = 8192;

function joined(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  chunks.reduce((start, chunk) => (whole.set(chunk, start), start + chunk.length), 0);
  return whole;
}

/** The files of a zip whose paths are wanted. Counts the bytes that come out, as stated sizes may be wrong. */
export function unzipFiles(bytes: Uint8Array, wanted: RegExp): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  let unpacked = 0;
  const archive = new Unzip((file) => {
    if (!wanted.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      unpacked += chunk.length;
      if (unpacked > MAX_UNPACKED_BYTES)
        throw new ListRefusal(`This file unpacks to more than the limit of 20 MB. ${PASTE_LESS}`);
      chunks.push(chunk);
      if (isLast) files.set(file.name, joined(chunks));
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += SLICE_BYTES)
    archive.push(bytes.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= bytes.length);
  return files;
}
