import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { type ListReading, ListRefusal, MAX_FILE_BYTES, readListFile } from '../words/lists/read-list';
import { causeOf, Refusal } from './refusal';

export async function openList(path: string): Promise<ListReading> {
  // `end` is inclusive: one byte over the limit is enough for the reader to refuse a file of any size.
  const bytes = await buffer(createReadStream(path, { end: MAX_FILE_BYTES })).catch((error) => {
    throw new Refusal(`Cannot read ${path}: ${causeOf(error)}.`);
  });
  return readListFile(new Uint8Array(bytes), basename(path)).catch((error) => {
    throw error instanceof ListRefusal ? new Refusal(error.message) : error;
  });
}
