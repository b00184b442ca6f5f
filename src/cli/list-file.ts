import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { playableParts } from '../assignments/parts/playable-parts';
import { bank } from '../words/bank/bank';
import type { Part } from '../words/bank/types';
import { readListFile } from '../words/lists/read-list';
import { MAX_FILE_BYTES } from '../files/refusal';
import type { ListReading } from '../words/lists/types';
import { causeOf, complain, Refusal } from './refusal';

export async function openList(path: string): Promise<ListReading> {
  // `end` is inclusive: one byte over the limit is enough for the reader to refuse a file of any size.
  const bytes = await buffer(createReadStream(path, { end: MAX_FILE_BYTES })).catch((error) => {
    throw new Refusal(`Cannot read ${path}: ${causeOf(error)}.`);
  });
  return readListFile(new Uint8Array(bytes), basename(path));
}

/** A list's sure parts, topped up from the bank, as at the desk. */
export async function partsInFile(path: string): Promise<Part[]> {
  const { parts: listed, doubts } = await openList(path);
  const { parts, problems } = playableParts(bank, { parts: listed.filter(({ doubt }) => !doubt) });
  const doubted = listed.flatMap(({ forms, doubt }) =>
    doubt ? `${forms.join(', ')}: May be misread: ${doubt.source} ${doubt.reason}` : [],
  );
  const leftOut = [...doubted, ...problems];
  if (parts.length === 0) throw new Refusal(`No part in this list can make a level. ${leftOut[0] ?? ''}`);
  for (const doubt of doubts) complain(`May be misread: ${doubt}`);
  for (const part of leftOut) complain(`Left out ${part}`);
  return parts;
}
