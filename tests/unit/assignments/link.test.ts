import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { deflateSync, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { fixture, LINK_1, LINK_2 } from './samples';
import { hashText } from '../../../src/core/hash';
import { seedRandom, shuffled } from '../../../src/core/random';
import { assignmentPage, linkedFrame } from '../../../src/assignments/embedding';
import {
  findLink,
  idOfCode,
  LinkError,
  LONGEST_QR_LINK,
  readCode,
  writeCode,
} from '../../../src/assignments/link';
import { openAssignment } from '../../../src/assignments/open-assignment';
import { playableParts } from '../../../src/assignments/parts/playable-parts';
import { strikeTag } from '../../../src/assignments/parts/resolve-part';
import { topUp } from '../../../src/assignments/parts/top-up';
import { bank } from '../../../src/words/bank/bank';
import { readListFile } from '../../../src/words/lists/read-list';
import { smallBank } from '../bank/support';

const { code, id, assignment } = LINK_1;
const SITE = 'https://apps.some-long-school-district.example/tools/arcade/#/play/';
const set = (part) => ({ bankId: '', forms: [], meaning: '', words: [], struck: [], ...part });
const packed = (payload) =>
  `1.${Buffer.from(deflateSync(strToU8(payload))).toString('base64url')}.${hashText(payload).toString(36).padStart(7, '0')}`;

test('a version 1 link opens, and is written again under the same id', () => {
  expect(readCode(code)).toEqual({ id, assignment });
  expect(idOfCode(writeCode(assignment))).toBe(id);
  const { lesson } = openAssignment(bank, code);
  expect(lesson.parts.map((part) => part.meaning)).toEqual(['hear', 'a foot', 'wood']);
  expect(lesson.parts[0].words).not.toContain('audit');
});

test('a version 3 link opens, and is written again under the same id', () => {
  const { code: third, ...read } = fixture('link-v3');
  expect(readCode(third)).toEqual(read);
  expect(idOfCode(writeCode(read.assignment))).toBe(read.id);
  expect(openAssignment(bank, third).lesson).toMatchObject({
    steps: read.assignment.steps,
    questions: { seed: read.id, version: 0, hasSentences: true },
  });
});

test('a version 2 link opens, and is written again under the same id', () => {
  expect(readCode(LINK_2.code)).toEqual({ id: LINK_2.id, assignment: LINK_2.assignment });
  expect(readCode(writeCode(LINK_2.assignment))).toEqual(readCode(LINK_2.code));
  expect(openAssignment(bank, LINK_2.code).lesson).toMatchObject({
    steps: ['meet', 'rain', 'build', 'check'],
    paces: ['gentle', 'untimed'],
    questions: { seed: id, version: 1 },
  });
  expect(openAssignment(bank, code).lesson).toMatchObject({
    steps: ['rain'],
    paces: ['gentle'],
    questions: { seed: id, version: 0 },
  });
});

test('other terms leave an assignment the same one, and other work makes another', () => {
  const terms = { allowsSlower: true, due: '2027-01-15', form: 'https://forms.example/a' };
  expect(readCode(writeCode({ ...assignment, ...terms }))).toEqual({
    id,
    assignment: { ...assignment, ...terms },
  });
  for (const work of [{ steps: ['rain', 'check'] }, { follows: id }, { pace: 'untimed' }])
    expect(idOfCode(writeCode({ ...assignment, ...work }))).not.toBe(id);
});

test('a link with a form that is not plain https, or a day that is none, is damaged', () => {
  for (const terms of [
    { form: 'http://forms.example/' },
    { form: 'javascript:alert(1)' },
    { form: 'https://school.example@other.example/' },
    { due: '2027-02-30' },
    { due: 'soon' },
  ])
    expect(() => readCode(writeCode({ ...assignment, ...terms }))).toThrow(/damaged/);
});

test('a link keeps its id, her parts and her words when the bank changes', () => {
  const other = smallBank({
    'xyl timber': 'xylan',
    'ped-child child': 'pedant',
    'ped foot': 'pedal biped',
    'aud hear': 'audit audio audible audacity audience',
  });
  const { lesson } = openAssignment(other, code);
  expect(lesson.id).toBe(id);
  expect(lesson.parts.map((part) => part.words.join())).toEqual([
    'audio,audible,audacity,audience',
    'pédicure,two-pedal,pedal,biped',
    'xylem,xylophone,xylose,xylitol',
  ]);
});

test('a student is dealt just what the desk showed, for every sample list', async () => {
  const folder = 'tests/fixtures/lists';
  for (const name of readdirSync(folder).filter(
    (file) => !/expected|printout|empty|letter|vocabulary|many/.test(file),
  )) {
    const reading = await readListFile(readFileSync(`${folder}/${name}`), name);
    const ready = reading.parts.map((part) => topUp(bank, set(part))).filter(({ problem }) => !problem);
    const opened = openAssignment(
      bank,
      writeCode({ ...assignment, parts: ready.map((topped) => topped.set) }),
    );
    expect(opened.lesson.parts, name).toEqual(playableParts(bank, reading).parts);
  }
});

test('a link from a newer arcade says so', () => {
  expect(openAssignment(bank, `4${code.slice(1)}`).message).toMatch(/newer arcade/);
  expect(openAssignment(bank, writeCode({ ...assignment, steps: ['skate'] })).message).toMatch(
    /newer arcade/,
  );
  expect(
    openAssignment(bank, writeCode({ ...assignment, parts: [set({ bankId: 'not-yet' })] })).message,
  ).toMatch(/newer arcade/);
});

test('20 parts with 5 long words of her own each fit in 2,000 characters', () => {
  for (let seed = 0; seed < 20; seed++) {
    const parts = shuffled(seedRandom(seed), bank.roots)
      .slice(0, 20)
      .map(({ id: bankId, forms, meaning, words }) =>
        set({
          bankId,
          forms,
          meaning: `something to do with ${meaning}`,
          words: [...words].sort((a, b) => b.length - a.length).slice(0, 5),
        }),
      );
    expect((SITE + writeCode({ ...assignment, parts })).length).toBeLessThan(2000);
  }
});

test('30 ticked parts fit a QR code, even with all but 4 words of each struck', () => {
  const largest = [...bank.roots].sort((a, b) => b.words.length - a.words.length).slice(0, 30);
  const link = (parts) => SITE + writeCode({ ...assignment, parts });
  expect(link(largest.map((part) => set({ bankId: part.id }))).length).toBeLessThan(400);
  expect(
    link(largest.map((part) => set({ bankId: part.id, struck: part.words.slice(4).map(strikeTag) }))).length,
  ).toBeLessThan(LONGEST_QR_LINK);
});

test('a link cut short anywhere says so', () => {
  for (let length = 1; length < code.length; length++)
    expect(() => readCode(code.slice(0, length))).toThrow(/cut short/);
  expect(() => readCode(`${code.slice(0, 30)}...`)).toThrow(/cut short/);
});

test('a link is found however a message dressed it', () => {
  for (const pasted of [
    code,
    `PlayerAssignment: <${SITE}${code}>. Due Friday`,
    `${SITE}${code}?usp=sharing`,
    `> ${SITE}${code.slice(0, 20)}\r\n> ${code.slice(20)} thanks`,
    `https://example.org/url?q=${encodeURIComponent(SITE + code)}&sa=D`,
    linkedFrame(SITE + code, 'Roots'),
  ]) {
    expect(findLink(pasted).code).toBe(code);
  }
  for (const text of ['1.transport = carry', '1. circumference', 'https://example.org/#/rain'])
    expect(findLink(text)).toBeUndefined();
});

test('any text survives a link', () => {
  const text = fc.string({ unit: 'grapheme', maxLength: 8 });
  const oneLine = (typed) => typed.replace(/\s+/g, ' ').trim();
  fc.assert(
    fc.property(text, text, (title, meaning) => {
      const read = readCode(
        writeCode({ ...assignment, title, parts: [set({ bankId: 'aud', meaning })] }),
      ).assignment;
      expect([read.title, read.parts[0].meaning]).toEqual([oneLine(title), oneLine(meaning)]);
    }),
    { seed: 6 },
  );
});

test.each([LINK_1, LINK_2])(
  'a changed link is refused, or is still the same assignment',
  ({ code, assignment }) => {
    fc.assert(
      fc.property(fc.nat(code.length - 1), fc.nat(2), fc.string({ maxLength: 2 }), (at, removed, put) => {
        const opened = openAssignment(bank, code.slice(0, at) + put + code.slice(at + removed));
        if (!(opened instanceof LinkError)) expect(opened.assignment).toEqual(assignment);
      }),
      { seed: 6, numRuns: 500 },
    );
  },
);

test('a well-packed link with nonsense inside is refused or playable', () => {
  const scrap = fc.constantFrom('aud', '__proto__', 'a,b,c,d', '\t', '\t', '\n', '(', 'xyl');
  fc.assert(
    fc.property(
      fc.constantFrom('3', '0', '1e9', '2.5', ''),
      fc.array(scrap, { maxLength: 12 }),
      (levels, scraps) => {
        const opened = openAssignment(bank, packed(`Title\n${levels}\ngentle\n${scraps.join('')}`));
        if (opened instanceof LinkError) return;
        expect(opened.lesson.levels).toBe(3);
        for (const part of opened.lesson.parts) expect(part.words.length).toBeGreaterThan(3);
      },
    ),
    { seed: 6, numRuns: 500 },
  );
  expect(() => readCode(packed(`Title\n3\ngentle\n${'aud\n'.repeat(300_000)}`))).toThrow(/damaged/);
});

test('her title stays text in the file and the snippet', () => {
  const title = '</title></script><b> $& "x"';
  const page = assignmentPage('<title>Rain</title><meta name="assignment" content="">', title, code);
  const escaped = '&#60;/title&#62;&#60;/script&#62;&#60;b&#62; $&#38; &#34;x&#34;';
  expect(page).toBe(`<title>${escaped}</title><meta name="assignment" content="${code}">`);
  expect(linkedFrame(SITE, title)).toContain(`title="${escaped}"`);
  expect(assignmentPage('<title>Sign in to the Wi-Fi</title>', title, code)).toBeUndefined();
});
