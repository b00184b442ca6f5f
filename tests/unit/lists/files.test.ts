import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readFileBlocks, readPastedBlocks } from '../../../src/files/read-blocks';
import { readListFile, readListText } from '../../../src/words/lists/read-list';
import { ListRefusal, MAX_FILE_BYTES } from '../../../src/files/refusal';
import { docx, run, sheetData, xlsx, zip } from './office';
import { brief } from './readings';

const sample = (name) => readFileSync(`tests/fixtures/lists/${name}`);
const latin = (text) => Buffer.from(text, 'latin1');

describe('encodings', () => {
  const text = 'tect – one’s cover – protégé, protect\r\n';
  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with accents apart', Buffer.from(text.normalize('NFD'))],
    ['UTF-16 with no mark', Buffer.from(text, 'utf16le')],
    ['UTF-8 with a stray zero byte', Buffer.from(`${text}\0`)],
    ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['Windows-1252', latin('tect \x96 one\x92s cover \x96 prot\xe9g\xe9, protect\r\n')],
  ])('%s', async (_name, bytes) => {
    expect(brief(await readListFile(bytes, 'list.txt'))).toEqual(['tect=one’s cover=protégé,protect']);
  });

  test.each([
    ['Here are the roots that we are learning in the first week of the year.\nport – to carry', 'utf8'],
    [`${'Ann Lee\n'.repeat(9000)}Zoë Lee`, 'utf8'],
    ['Inés Peña\nRaúl Núñez\nZoë Côté', 'latin1'],
    ['Björn Müller\nSofía Wu', 'latin1'],
  ])('a few marks or accents come through: %#', async (written, encoding) => {
    const [{ blocks }] = await readFileBlocks(Buffer.from(written, encoding), 'a.txt');
    expect(blocks.map((block) => block.text).join('\n')).toBe(written);
  });
});

describe('Office files', () => {
  test('a document of bullets, with tab stops and tracked changes', async () => {
    const item = (level, runs) =>
      `<w:p><w:pPr><w:numPr><w:ilvl w:val="${level}"/></w:numPr><w:tabs><w:tab w:pos="1"/></w:tabs></w:pPr>${runs}</w:p>`;
    const body = [
      item(
        0,
        `${run('psych')}<w:r><w:tab/></w:r><w:del>${run('brain')}</w:del><w:ins>${run('mind & soul')}</w:ins>`,
      ),
      item(1, run('psychic: odd')),
      '<w:p/>',
      item(
        0,
        `${run('bio')}<w:r><w:sym w:font="Wingdings" w:char="F0E0"/></w:r>${run('life')}<w:r><w:br/></w:r>${run('biome')}`,
      ),
    ];
    expect(brief(await readListFile(docx(body.join('')), 'a.docx'))).toEqual([
      'psych=mind & soul=psychic',
      'bio=life=biome',
    ]);
  });

  test('each sheet of a workbook is a section, but for hidden ones and those with no list', async () => {
    const book = xlsx({
      Roster: sheetData([
        ['Name', 'Group'],
        ['Ava', 'red'],
        ['Max', 'blue'],
        ['Ben', 'red'],
        ['Liam', 'green'],
      ]),
      Fall: sheetData([
        ['Root', 'Meaning'],
        ['aud', 'hear'],
      ]),
      Old: sheetData([['port', 'carry']]),
      Spring: sheetData([['bio = life'], ['geo = earth'], ['aud = hear']]),
    });
    const reading = await readListFile(book, 'a.xlsx');
    expect(brief(reading)).toEqual(['aud=hear=', 'bio=life=', 'geo=earth=']);
    expect(reading.parts.map(({ sections }) => sections)).toEqual([
      ['Fall', 'Spring'],
      ['Spring'],
      ['Spring'],
    ]);
    expect(reading.notes).toContain('Sheet “Old”, row 1 (a hidden sheet)');
    expect(reading.notes).toContain('Sheet “Roster”, row 1 (this sheet holds no list of word parts)');
    expect(reading.doubts).toEqual([]);
  });

  test('a chart on its own tab is passed over', async () => {
    const book = xlsx({ Chart: '<drawing/>', Roots: sheetData([['aud', 'hear']]) });
    expect(brief(await readListFile(book, 'a.xlsx'))).toEqual(['aud=hear=']);
  });

  test('merged cells, and a suffix that Excel took for a formula', async () => {
    const cells = sheetData([
      ['scrib', 'write', 'describe'],
      ['?', '', 'graphic'],
    ]).replace(/<c r="A2".*?<\/c>/, '<c r="A2" t="e"><f>-graph</f><v>#NAME?</v></c>');
    const book = xlsx({ A: `${cells}<mergeCells><mergeCell ref="B1:B2"/></mergeCells>` });
    expect(brief(await readListFile(book, 'a.xlsx'))).toEqual([
      'scrib=write=describe',
      'graph=write=graphic',
    ]);
  });
});

test('a file or a paste of anything comes down to the same blocks', async () => {
  const rows = [
    ['Name', 'Code'],
    ['Lee, Ava', 'AB-12'],
  ];
  const table = { kind: 'table', rows: rows.map((cells) => ({ cells })) };
  const html = '<h2>Room 4</h2><table><tr><th>Name<th>Code<tr><td><p>Lee, Ava</p><td>AB-12</table>';
  expect(await readFileBlocks(strToU8('Name,Code\r\n"Lee, Ava",AB-12'), 'a.csv')).toMatchObject([
    { blocks: [table] },
  ]);
  expect(await readFileBlocks(xlsx({ A: sheetData(rows) }), 'a.xlsx')).toMatchObject([
    { name: 'A', blocks: [table] },
  ]);
  expect(readPastedBlocks('Room 4 Name Code', html)).toMatchObject([
    { blocks: [{ kind: 'heading', text: 'Room 4' }, table] },
  ]);
});

describe('refusals name the cause', () => {
  test.each([
    ['renamed.txt', sample('17-printout.pdf'), /PDF.*paste/],
    ['photo.png', latin('\x89PNG\r\n\x1a\n'), /picture/],
    ['photo.heic', latin('\0\0\0\x18ftypheic'), /picture/],
    ['old.doc', latin('\xd0\xcf\x11\xe0\xa1\xb1'), /old Word.*\.docx/],
    ['notes.rtf', latin('{\\rtf1 aud = hear}'), /Rich Text/],
    ['list.gdoc', latin('{"doc_id": "1"}'), /shortcut/],
    ['deck.apkg', zip({ media: '{}' }), /Anki/],
    ['list.odt', zip({ 'content.xml': '<a/>' }), /\.odt/],
    ['song.mp3', Uint8Array.from({ length: 999 }, (_, n) => n * 7), /not a text/],
    ['cut.docx', sample('16-handout.docx').subarray(0, 2000), /damaged/],
    ['hollow.xlsx', zip({ 'other.xml': '<a/>' }), /damaged/],
    ['scan.docx', docx('<w:p><w:drawing/></w:p>'), /no text/],
    ['cut.json', latin('[{"root": "aud", "mean'), /JSON is broken/],
    ['blank.txt', latin(' \r\n\t'), /empty/],
    ['words.txt', sample('23-vocabulary-with-no-roots.txt'), /vocabulary words, not roots/],
    [
      'far.xlsx',
      xlsx({ A: '<sheetData><row r="99"><c r="XFD999"><v>1</v></c></row></sheetData>' }),
      /“A”.*XFD999/,
    ],
    ['tall.txt', latin('a\n'.repeat(200_001)), /200,000 lines/],
    ['huge.txt', new Uint8Array(MAX_FILE_BYTES + 1), /5 MB/],
  ])('%s', async (name, bytes, message) => {
    await expect(readListFile(bytes, name)).rejects.toThrow(message);
  });

  test('a file that unpacks past 20 MB, whatever size it claims', async () => {
    const packed = deflateRawSync(new Uint8Array(21 * 1024 * 1024));
    const bytes = Buffer.from(zipSync({ 'word/document.xml': packed }, { level: 0 }));
    // Marks the stored part as deflated, and as tiny.
    bytes.writeUInt16LE(8, 8);
    bytes.writeUInt32LE(100, 22);
    await expect(readListFile(bytes, 'a.docx')).rejects.toThrow(/20 MB/);
  });

  test('a pasted link', () =>
    expect(() => readListText('https://example.org/set/1')).toThrow(/link, not a list/));

  test('2,000 roots are read, and one more is refused', () => {
    const name = (n) => `q${[...String(n).padStart(5, '0')].map((digit) => 'bcdfghjklm'[digit]).join('')}`;
    const list = (count) => Array.from({ length: count }, (_, n) => `${name(n)} = a thing`).join('\n');
    expect(readListText(list(2000)).parts).toHaveLength(2000);
    expect(() => readListText(list(2001))).toThrow(/2,000 parts/);
    expect(() => readListText(list(9000))).toThrow(/2,000 parts/);
  });
});

describe('any input gives a sound reading or a refusal of one line', () => {
  async function check(bytes) {
    const outcome = await readListFile(bytes, 'list').catch((error) => error);
    if (outcome instanceof Error) {
      expect(outcome).toBeInstanceOf(ListRefusal);
      expect(outcome.message).not.toContain('\n');
      return;
    }
    expect(outcome.parts.length).toBeGreaterThan(0);
    for (const { forms } of outcome.parts) expect(forms.join()).toMatch(/^\p{L}+(,\p{L}+)*$/u);
  }
  const options = { seed: 6, numRuns: 200 };

  test('scraps of lists', () => {
    const scrap = fc.constantFrom(
      ...'aud|bio|Root|Meaning|Examples:|hear|audio|é|1.|<br>|&#99999999;|**|__proto__'.split('|'),
      ...'\n\n\t ,;:=-–/()"[]{}|',
    );
    return fc.assert(
      fc.asyncProperty(fc.array(scrap, { maxLength: 40, size: 'max' }), (scraps) =>
        check(strToU8(scraps.join(''))),
      ),
      options,
    );
  });

  test('JSON', () =>
    fc.assert(
      fc.asyncProperty(fc.json(), (text) => check(strToU8(`[${text}]`))),
      options,
    ));

  test('real files with bytes changed', () => {
    const file = fc.constantFrom(
      '15-spreadsheet.xlsx',
      '16-handout.docx',
      '03-colon-eg-lines-utf16.txt',
      '06-json-array.json',
    );
    const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });
    const property = fc.asyncProperty(file, changes, (name, edits) => {
      const bytes = sample(name);
      for (const [at, byte] of edits) bytes[at % bytes.length] = byte;
      return check(bytes);
    });
    return fc.assert(property, { ...options, numRuns: 80 });
  });
});
