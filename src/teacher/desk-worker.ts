// The desk's long jobs run away from the page, so that a 5 MB list or a huge class cannot freeze it.
import { expose } from 'comlink';
import { rosterIn, type RosterReading } from './roster/reader/read-roster';
import { textOfSheets } from './inbox/sheet-text';
import { csvOf } from './kit/csv';
import { classCsv } from './gradebook/results/class-csv';
import type { Sheet } from '../words/lists/files/blocks';
import { readFileBlocks, readPastedBlocks } from '../words/lists/files/read-blocks';
import { readListFile, readListText } from '../words/lists/read-list';
import { DAMAGED, ListRefusal } from '../words/lists/refusal';
import type { ColumnChoices, ListReading } from '../words/lists/types';

/** A file, or what was typed or pasted. */
export type Source = File | { text: string; html?: string };

/** Resolves to what is read, or to the reason why nothing is. */
async function orRefusal<Read>(read: () => Promise<Read>): Promise<Read | string> {
  try {
    return await read();
  } catch (error) {
    return error instanceof ListRefusal ? error.message : DAMAGED;
  }
}

const bytesOf = async (file: File): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());

function readList(source: Source, choices?: ColumnChoices): Promise<ListReading | string> {
  return orRefusal(async () =>
    source instanceof File
      ? readListFile(await bytesOf(source), source.name, choices)
      : readListText(source.text, source.html, choices),
  );
}

async function sheetsOf(source: Source): Promise<Sheet[]> {
  return source instanceof File
    ? readFileBlocks(await bytesOf(source), source.name)
    : readPastedBlocks(source.text);
}

function readRoster(source: Source, isSwapped: boolean): Promise<RosterReading | string> {
  return orRefusal(async () => rosterIn(await sheetsOf(source), isSwapped));
}

function readSheetText(source: Source): Promise<{ text: string } | string> {
  return orRefusal(async () => ({ text: textOfSheets(await sheetsOf(source)) }));
}

const JOBS = { readList, readRoster, readSheetText, classCsv, csvOf };

export type Jobs = typeof JOBS;

expose(JOBS);
