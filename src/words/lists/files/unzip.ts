import { DecodeUTF8, Unzip, UnzipInflate } from 'fflate';
import { ListRefusal, MAX_UNPACKED_BYTES, PASTE_LESS } from '../refusal';

export type Parts = Map<string, string>;

/** Small enough that no slice unpacks far past the limit before it is counted. */
const SLICE_BYTES = 8192;

/** The XML parts of an Office file, by path. Counts the bytes that come out, as stated sizes may be wrong. */
export function unzipParts(bytes: Uint8Array): Parts {
  const parts: Parts = new Map();
  let unpacked = 0;
  const archive = new Unzip((file) => {
    let xml = '';
    const decoder = new DecodeUTF8((text) => parts.set(file.name, (xml += text)));
    const isXml = /\.(xml|rels)$/.test(file.name);
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      unpacked += chunk.length;
      if (unpacked > MAX_UNPACKED_BYTES)
        throw new ListRefusal(`This file unpacks to more than the limit of 20 MB. ${PASTE_LESS}`);
      if (isXml) decoder.push(chunk, isLast);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += SLICE_BYTES)
    archive.push(bytes.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= bytes.length);
  return parts;
}
