// FUZZ_MB=4 with NODE_OPTIONS=--max-old-space-size=256 runs these at full size, under a cap on memory too.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPastedBlocks } from '../../../src/files/read-blocks';
import { ListRefusal } from '../../../src/files/refusal';
import { rosterIn } from '../../../src/teacher/roster/reader/read-roster';
import { readListFile, readListText } from '../../../src/words/lists/read-list';
import { docx, paragraph, sheetData, wordTable, xlsx } from './office';

const LETTERS = Number(process.env.FUZZ_MB ?? 0.05) * 1e6;
/** The processor's time, which a busy machine does not stretch. */
const MOST_SECONDS = 10;

const filled = (unit) => unit.repeat(LETTERS / unit.length);

function expectReadOrRefused(text) {
  for (const read of [readListText, (pasted) => rosterIn(readPastedBlocks(pasted))]) {
    const start = process.cpuUsage();
    try {
      read(text);
    } catch (error) {
      expect(error).toBeInstanceOf(ListRefusal);
    }
    expect(process.cpuUsage(start).user / 1e6).toBeLessThan(MOST_SECONDS);
  }
}

test.each(['<div>', 'a,"', 'a,"a,"a,"a,"a,"a,"a,"\n', 'RAIN2-', '{"a":', 'aud = hear, '])(
  'a paste of nothing but %j ends quickly',
  (unit) => expectReadOrRefused(filled(unit)),
  60_000,
);

test('a name with 400,000 spaces in it is read', () => {
  const { students } = rosterIn(readPastedBlocks(`Ann${' '.repeat(400_000)}Lee`));
  expect(students.map(({ name }) => name)).toEqual(['Ann Lee']);
});

test('nesting past any real page is refused, or read as plain lines', () => {
  expect(() => readListText('<div>'.repeat(800_000))).toThrow(/nested too deeply/);
  expect(readListText(`# Roots\n${'> '.repeat(9000)}\naud = hear`).parts).toHaveLength(1);
});

test('scraps, repeated to any length, end quickly', () => {
  const scrap = fc.constantFrom(
    ...'aud|Root|Name|Ann Lee|hear|audio|1.|<b>|**|a@b.c|Week 1|90'.split('|'),
    ...'\n\n\t ,;:=-/()"[{|',
  );
  const scraps = (minLength) => fc.array(scrap, { minLength, maxLength: 6 }).map((some) => some.join(''));
  const property = fc.property(scraps(0), scraps(1), (start, unit) =>
    expectReadOrRefused(start + filled(unit)),
  );
  fc.assert(property, { seed: 25, numRuns: 20, endOnFailure: true });
}, 300_000);

const ROWS = Array(2000).fill(['aud', 'hear', 'audio']);

test.each([
  ['paragraphs', () => docx('<w:p/>'.repeat(300_000))],
  ['letters', () => docx(paragraph('a '.repeat(3_000_000)))],
  ['merged cells', () => xlsx({ A: sheetData(ROWS) + '<mergeCell ref="A1:C2000"/>'.repeat(9000) })],
  ['sheets', () => xlsx(Object.fromEntries(ROWS.map((_, at) => [`S${at}`, ''])))],
])('a small file that unpacks to too many %s is refused', (_what, make) =>
  expect(readListFile(make(), 'list')).rejects.toThrow(/holds too much/),
);

test('a Word table as long as any list is read', async () => {
  expect((await readListFile(docx(wordTable(ROWS)), 'list')).parts).toHaveLength(1);
});

test('Word and Excel files with scraps of markup anywhere are read or refused', async () => {
  const scrap = fc.constantFrom(
    ...'<w:p>|</w:p>|<w:tbl>|<w:tc>|<w:vMerge/>|<row>|<c r="ZZ9"><v>1</v></c>|<mergeCell ref="B9:A1"/>|&|"|<'.split(
      '|',
    ),
  );
  const files = [
    [docx, wordTable(ROWS.slice(0, 3))],
    [(xml) => xlsx({ A: xml }), sheetData(ROWS.slice(0, 3))],
  ];
  const property = fc.asyncProperty(
    fc.constantFrom(...files),
    fc.nat(),
    scrap,
    async ([pack, xml], place, unit) => {
      const at = xml.indexOf('<', place % xml.length);
      const bytes = pack(xml.slice(0, at) + filled(unit) + xml.slice(at));
      const start = process.cpuUsage();
      await readListFile(bytes, 'list').catch((error) => expect(error).toBeInstanceOf(ListRefusal));
      expect(process.cpuUsage(start).user / 1e6).toBeLessThan(MOST_SECONDS);
    },
  );
  await fc.assert(property, { seed: 25, numRuns: 30, endOnFailure: true });
}, 300_000);
