import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { playableParts } from '../assignments/parts/playable-parts';
import { bank } from '../words/bank/bank';
import type { Part } from '../words/bank/types';
import { readListFile } from '../words/lists/read-list';
import { ListRefusal, MAX_FILE_BYTES } from '../files/refusal';
import type { ListReading } from '../words/lists/types';
import { causeOf, complain, Refusal } from './refusal';

export async function openList(path: string): Promise<ListReading> {
  // `end` is inclusive: one byte over the limit is enough for the reader to refuse a file of any size.
  const bytes = await buffer(createReadStream(path, { end: MAX_FILE_BYTES })).catch((error) => {
    throw new Refusal(`Cannot read ${path}: ${causeOf(error)}.`);
  });
  return readListFile(new Uint8Array(bytes), basename(path)).catch((error) => {
    throw error instanceof ListRefusal ? new Refusal(error.message) : error;
  });
}

/** Doubts about the whole reading, and then about single parts. */
export function doubtNotes({ doubts, parts }: ListReading): string[] {
  const ofParts = parts.flatMap(({ doubt }) => (doubt ? `${doubt.source} ${doubt.reason}` : []));
  return [...doubts, ...ofParts].map((doubt) => `May be misread: ${doubt}`);
}

/** A list's parts, topped up from the bank as at the desk. */
export async function partsInFile(path: string): Promise<Part[]> {
  const reading = await openList(path);
  const { parts, problems } = playableParts(bank, reading);
  if (parts.length === 0) throw new Refusal(`No part in this list can make a level. ${problems[0] ?? ''}`);
  for (const doubt of doubtNotes(reading)) complain(doubt);
  for (const problem of problems) complain(`Left out ${problem}`);
  return parts;
}
