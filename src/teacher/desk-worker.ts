// The desk's long jobs run away from the page, so that a 5 MB list or a huge class cannot freeze it.
import { expose } from 'comlink';
import { classCsv } from './results/class-csv';
import { type ListReading, ListRefusal, readListFile, readListText } from '../words/lists/read-list';
import { DAMAGED } from '../words/lists/refusal';
import type { ColumnChoices } from '../words/lists/types';

/** A file, or what was typed or pasted. */
export type Source = File | { text: string; html?: string };

/** Resolves to the reading, or to the reason why there is none. */
async function readList(source: Source, choices?: ColumnChoices): Promise<ListReading | string> {
  try {
    return source instanceof File
      ? await readListFile(new Uint8Array(await source.arrayBuffer()), source.name, choices)
      : readListText(source.text, source.html, choices);
  } catch (error) {
    return error instanceof ListRefusal ? error.message : DAMAGED;
  }
}

const JOBS = { readList, classCsv };

export type Jobs = typeof JOBS;

expose(JOBS);
