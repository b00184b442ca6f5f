import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readListText } from '../../../src/words/lists/read-list';

const roots = readFileSync('tests/fixtures/lists/many-roots.tsv', 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split('\t'))
  .map(([forms, meaning, words]) => ({ forms: forms.split(' '), meaning, words: words.split(' ') }));

test.each([
  ['dashes', (r) => `${r.forms.join(', ')} – ${r.meaning} – ${r.words.join(', ')}`],
  ['brackets', (r) => `${r.forms.join('/')}: ${r.meaning} (${r.words.join(', ')})`],
  [
    'two lines',
    (r) => `• ${r.forms.join(' / ').toUpperCase()} = ${r.meaning}\nExamples: ${r.words.join('; ')}`,
  ],
  ['meanings in brackets', (r) => `${r.forms.join('/')} (${r.meaning}): ${r.words.join(', ')}`],
  ['three lines', (r) => `${r.forms.join(', ')}\n${r.meaning}\n${r.words.join(', ')}`],
  ['tabs', (r) => `${r.meaning}\t${r.forms.map((form) => `-${form}-`).join(', ')}\t${r.words.join(', ')}`],
  ['CSV', (r) => `"${r.forms.join(', ')}","${r.meaning}",${r.words.join()}`],
  ['spaces', (r) => `${r.forms.join('/')} ${r.meaning} ${r.words.join(', ')}`],
])('a long list, written with %s, reads back', (_name, line) => {
  expect(readListText(roots.map(line).join('\n')).roots).toMatchObject(roots);
});
