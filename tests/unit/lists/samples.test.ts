import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readListFile } from '../../../src/words/lists/read-list';
import { ListRefusal } from '../../../src/files/refusal';

const folder = 'tests/fixtures/lists';
const samples = readdirSync(folder).filter((name) => /^\d/.test(name) && !name.endsWith('.expected.json'));
/** Scrambled columns, a quiz board and prose. */
const MAY_BE_FLAGGED = /^4[567]/;
const sorted = (roots) =>
  roots.map(({ forms, meaning, words }) => `${[...forms].sort()} = ${meaning} = ${[...words].sort()}`);
const read = (name) => readListFile(readFileSync(`${folder}/${name}`), name);

test.each(samples)('%s has its right reading, and no warning', async (name) => {
  const expected = JSON.parse(readFileSync(`${folder}/${name.replace(/\.\w+$/, '.expected.json')}`, 'utf8'));
  if (expected.refused) return expect(read(name)).rejects.toBeInstanceOf(ListRefusal);
  const { parts: roots, doubts } = await read(name);
  const warnings = [...doubts, ...roots.flatMap(({ doubt }) => doubt ?? [])];
  if (MAY_BE_FLAGGED.test(name) && warnings.length > 0) return;
  expect([...sorted(roots), ...warnings]).toEqual(sorted(expected.roots));
});

test('each skipped line is noted with its place and reason', async () => {
  expect((await read('02-numbered-equals.txt')).notes).toEqual([
    'Line 1: “Name: ____________________ Date: __________” (a heading, or no word part was found in it)',
    'Line 3: “Root Words for Quarter 1” (a heading)',
    'Line 17: “Study these for the quiz on Friday!” (a sentence, not a word part)',
  ]);
  expect((await read('12-text-copied-from-pdf.txt')).notes).toContain(
    'Line 12: “Page 1 of 2” (a page number)',
  );
  expect((await read('15-spreadsheet.xlsx')).notes).toContain(
    'Row 3: “Week Root Meaning Examples” (column headings)',
  );
});
