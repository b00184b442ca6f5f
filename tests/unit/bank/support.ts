import { readFileSync } from 'node:fs';
import { bank } from '../../../src/words/bank/bank';
import { fairDistractors } from '../../../src/words/bank/fairness';
import type { Part } from '../../../src/words/bank/types';

export const bankFile = (name) => readFileSync(`src/words/bank/${name}.tsv`, 'utf8');

export const fixtureLines = (name) =>
  readFileSync(`tests/fixtures/bank/${name}`, 'utf8')
    .split(/\r?\n/)
    .filter((line) => line && !line.startsWith('#'));

export function rootOf(id: string): Part {
  const root = bank.rootsById.get(id);
  if (!root) throw new Error(`The bank has no root "${id}".`);
  return root;
}

export const ownRoot = (forms: string[], meaning: string, words: string[] = []): Part => ({
  id: `own:${forms[0]}`,
  forms,
  origin: '',
  meaning,
  words,
});

export const idsIn = (text: string) => [...bank.words.get(text).roots, ...bank.words.get(text).holds];

export const fairTexts = (root: Part, from = bank) => fairDistractors(from, root).map(({ text }) => text);

const clashGroups = fixtureLines('must-clash.txt').map((line) => line.split(' '));

/** The root itself and those that the fixture, not the code under test, says are too close to it. */
export const mustClash = (id: string) =>
  new Set([id, ...clashGroups.filter((ids) => ids.includes(id)).flat()]);
