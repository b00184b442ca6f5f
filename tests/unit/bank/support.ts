import { readFileSync } from 'node:fs';
import { bank } from '../../../src/words/bank/bank';
import { fairDistractors } from '../../../src/words/bank/fairness';
import { joinBank } from '../../../src/words/bank/join-bank';
import { parseBank } from '../../../src/words/bank/parse-bank';
import type { Part } from '../../../src/words/bank/types';

export const bankFile = (name) => readFileSync(`src/words/bank/data/${name}.tsv`, 'utf8');

export const fixtureLines = (name) =>
  readFileSync(`tests/fixtures/bank/${name}`, 'utf8')
    .split(/\r?\n/)
    .filter((line) => line && !line.startsWith('#'));

export function partOf(id: string) {
  const part = bank.parts.get(id);
  if (!part) throw new Error(`The bank has no part "${id}".`);
  return part;
}

export const ownPart = (forms: string[], meaning: string, words: string[] = [], kind = 'root') =>
  ({ id: `own:${forms[0]}`, kind, forms, origin: '', meaning, picture: '', unit: null, words }) as Part;

/** A bank of roots, from `{ 'id meaning': 'word word' }`. */
export function smallBank(roots: Record<string, string>) {
  const files = { parts: '', 'root-words': '' };
  for (const [entry, words] of Object.entries(roots)) {
    const [id, meaning] = entry.split(' ');
    const [form] = id.split('-');
    files.parts += `${id}\troot\t${form}\tLatin\t${meaning}\t⭐\n`;
    for (const word of words.split(' ')) {
      const [before, after] = word.split(form).map((rest) => rest && `[${rest}]`);
      const sum = [before, `${form}(${id})`, after].filter(Boolean).join(' + ');
      files['root-words'] += `${word}\t${sum}\t${id}\t\t3\t\ta word\n`;
    }
  }
  return joinBank(parseBank((name) => files[name] ?? '').data);
}

export const idsIn = (text: string) => bank.words.get(text).holds;

export const fairTexts = (part: Part, from = bank) => fairDistractors(from, part).map(({ text }) => text);

const clashGroups = fixtureLines('must-clash.txt').map((line) => line.split(' '));

/** The part itself and those that the fixture, not the code under test, says are too close to it. */
export const mustClash = (id: string) =>
  new Set([id, ...clashGroups.filter((ids) => ids.includes(id)).flat()]);
