import fc from 'fast-check';
import { strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { readFileSync } from 'node:fs';
import { readListFile, readListText } from '../../../src/words/lists/read-list';
import { ListRefusal } from '../../../src/files/refusal';
import { docx, paragraph, sheetData, wordTable, xlsx } from './office';
import { brief } from './readings';

const LONG_LIST = readFileSync('tests/fixtures/lists/many-roots.tsv', 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split('\t'))
  .map(([forms, meaning, words]) => ({ forms: forms.split(' '), meaning, words: words.split(' ') }));
const ROOTS = LONG_LIST.map((root) => ({ ...root, words: root.words.slice(0, 3) }));
const one = fc.constantFrom;
const capital = (text) => text[0].toUpperCase() + text.slice(1);
const tags = (tag, items) => items.map((item) => `<${tag}>${item}</${tag}>`).join('');

const LINE_LAYOUTS = [
  (r, mark) => [`${r.root}${mark}${r.meaning} (${r.list})`],
  (r, mark) => [`${r.root}${mark}${r.meaning} – ${r.list}`],
  (r, mark) => [`${r.root}${mark}${r.meaning}`, `Examples: ${r.list}`],
  (r, mark) => [
    `${r.root}${mark}${r.meaning}`,
    ...r.words.map((word) => `${capital(word)} - some kind of thing`),
  ],
  (r, mark) => [`${r.root} (${r.meaning})${mark}${r.list}`],
  (r) => [r.root, r.meaning, r.list],
  (r) => [`${r.root} (${r.list})`, r.meaning],
  (r) => [`Root: ${r.root}`, `Meaning: ${r.meaning}`, `e.g. ${r.list}`],
];
const LINE_FORMATS = [
  ['a.txt', (lines) => lines.join('\r\n')],
  ['a.md', (lines) => lines.join('\n\n')],
  ['a.html', (lines) => `<html>${tags('p', lines)}`],
  ['a.docx', (lines) => docx(lines.map(paragraph).join(''))],
];
const TABLE_FORMATS = [
  ['a.tsv', (rows) => rows.map((cells) => cells.join('\t')).join('\n')],
  ['a.csv', (rows) => rows.map((cells) => `"${cells.join('","')}"`).join('\r\n')],
  [
    'a.html',
    (rows) =>
      `<table>${tags(
        'tr',
        rows.map((cells) => tags('td', cells)),
      )}</table>`,
  ],
  ['a.json', (rows) => JSON.stringify(rows)],
  ['a.docx', (rows) => docx(wordTable(rows))],
  ['a.xlsx', (rows) => xlsx({ A: sheetData(rows) })],
];
const HEADINGS = {
  root: 'Root',
  meaning: 'Meaning',
  list: 'Examples',
  origin: 'Origin',
  gloss: 'Definition',
};

const asLines = fc
  .tuple(
    one(...LINE_LAYOUTS),
    one(' = ', ': ', ' - ', ' — ', ' → ', '\t'),
    one('', '• ', '1. '),
    one([], ['Week 4 Roots', 'Name: ____']),
    one(...LINE_FORMATS),
  )
  .map(([layout, mark, bullet, title, [name, write]]) => (roots) => {
    const lines = roots.flatMap((root) => layout(root, mark).map((line, at) => (at ? line : bullet + line)));
    return [name, write([...title, ...lines])];
  });
const asTable = fc
  .tuple(
    fc.shuffledSubarray(['root', 'meaning', 'list'], { minLength: 3 }),
    fc.subarray(['origin', 'gloss']),
    fc.boolean(),
    one(...TABLE_FORMATS),
  )
  .map(([needed, extra, isHeaded, [name, write]]) => (roots) => {
    const columns = [...needed, ...extra];
    return [
      name,
      write([...(isHeaded ? [HEADINGS] : []), ...roots].map((row) => columns.map((column) => row[column]))),
    ];
  });

test('a known list, in any layout and format, is read right or flagged, and is seldom flagged', async () => {
  const numRuns = 100;
  let flagged = 0;
  const property = fc.asyncProperty(
    fc.shuffledSubarray(ROOTS, { minLength: 4, maxLength: 9 }),
    one('/', ', '),
    one(String, capital, (text) => text.toUpperCase()),
    fc.oneof(asLines, asTable),
    async (roots, joint, cased, write) => {
      const [name, file] = write(
        roots.map((root) => ({
          ...root,
          root: cased(root.forms.join(joint)),
          list: root.words.join(', '),
          origin: 'Latin',
          gloss: 'a kind of thing that we talk about',
        })),
      );
      const reading = await readListFile(typeof file === 'string' ? strToU8(file) : file, name).catch(
        (error) => error,
      );
      if (
        reading instanceof ListRefusal ||
        reading.doubts.length > 0 ||
        reading.parts.some(({ doubt }) => doubt)
      )
        flagged++;
      else expect(brief(reading), String(file).slice(0, 600)).toEqual(brief({ parts: roots }));
    },
  );
  await fc.assert(property, { seed: 15, numRuns, endOnFailure: true });
  expect(flagged).toBeLessThan(numRuns / 20);
});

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
  expect(brief(readListText(LONG_LIST.map(line).join('\n')))).toEqual(brief({ parts: LONG_LIST }));
});
