// The desk's long jobs run away from the page, so that a 5 MB list or a huge class cannot freeze it.
import { expose } from 'comlink';
import { rosterIn, type RosterReading } from './roster/reader/read-roster';
import * as inbox from './inbox/jobs';
import { csvOf } from './kit/csv';
import { readListFile, readListText } from '../words/lists/read-list';
import { bytesOf, orRefusal, sheetsOf, type Source } from '../files/source';
import type { ColumnChoices, ListReading } from '../words/lists/types';

function readList(source: Source, choices?: ColumnChoices): Promise<ListReading | string> {
  return orRefusal(async () =>
    source instanceof File
      ? readListFile(await bytesOf(source), source.name, choices)
      : readListText(source.text, source.html, choices),
  );
}

function readRoster(source: Source, isSwapped: boolean): Promise<RosterReading | string> {
  return orRefusal(async () => rosterIn(await sheetsOf(source), isSwapped));
}

const JOBS = { readList, readRoster, csvOf, ...inbox };

export type Jobs = typeof JOBS;

expose(JOBS);
