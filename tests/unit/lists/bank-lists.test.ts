import { expect, test } from 'vitest';
import { bank } from '../../../src/words/bank';
import { readListText } from '../../../src/words/lists/read-list';

// The bank's roots are a list that the reader was not written around.
const roots = bank.roots
  .filter(({ forms }) => forms.every((form) => form.length > 1))
  .map(({ forms, meaning, words }) => ({ forms, meaning, words: words.slice(0, 3) }));

test.each([
  ['dashes', (r) => `${r.forms.join(', ')} – ${r.meaning} – ${r.words.join(', ')}`],
  ['brackets', (r) => `${r.forms.join('/')}: ${r.meaning} (${r.words.join(', ')})`],
  [
    'two lines',
    (r) => `• ${r.forms.join(' / ').toUpperCase()} = ${r.meaning}\nExamples: ${r.words.join('; ')}`,
  ],
  ['three lines', (r) => `${r.forms.join(', ')}\n${r.meaning}\n${r.words.join(', ')}`],
  ['tabs', (r) => `${r.meaning}\t${r.forms.map((form) => `-${form}-`).join(', ')}\t${r.words.join(', ')}`],
  ['CSV', (r) => `"${r.forms.join(', ')}","${r.meaning}",${r.words.join()}`],
  ['spaces', (r) => `${r.forms.join('/')} ${r.meaning} ${r.words.join(', ')}`],
])('the whole bank, written with %s, reads back', (_name, line) => {
  expect(readListText(roots.map(line).join('\n')).roots).toEqual(roots);
});
