// The bank as it ships: checked when it is built, and laid out to gzip well.
import type { Bank, Part, Word } from './types.ts';

/** A root with fewer keeps its words, to top up teachers' lists. */
const WORDS_FOR_A_LEVEL = 8;

/**
 * Four texts of lines, the first three with a line for each root. Its entry is `id,forms,word,word…`,
 * where `~` stands for the id and a word is `text+other+roots held roots`.
 */
export type PackedBank = [origins: string, entries: string, meanings: string, nearMeanings: string];

/** Gives each root its words, and levels to those with enough. */
export function joinBank(allRoots: Part[], words: Word[], nearMeanings: string[][]): Bank {
  const rootsById = new Map(allRoots.map((root) => [root.id, root]));
  for (const { text, roots } of words) for (const id of roots) rootsById.get(id)?.words.push(text);
  const roots = allRoots.filter((root) => root.words.length >= WORDS_FOR_A_LEVEL);
  return { roots, rootsById, words: new Map(words.map((word) => [word.text, word])), nearMeanings };
}

export function packBank(bank: Bank): PackedBank {
  const roots = [...bank.rootsById.values()];
  const words = [...bank.words.values()];
  const entries = roots.map(({ id, forms }) => {
    const packed = words.flatMap(({ text, roots: [own, ...others], holds }) =>
      own === id ? [[text.replace(id, '~'), ...others].join('+'), ...holds].join(' ') : [],
    );
    return [id, forms.join(' ').replaceAll(id, '~'), ...packed].join();
  });
  return [
    roots.map(({ origin }) => origin).join('\n'),
    entries.join('\n'),
    roots.map(({ meaning }) => meaning).join('\n'),
    bank.nearMeanings.map((group) => group.join(' ')).join('\n'),
  ];
}

export function unpackBank(packed: PackedBank): Bank {
  const [origins = [], entries = [], meanings = [], near = []] = packed.map((text) => text.split('\n'));
  const words: Word[] = [];
  const roots = entries.map((entry, line): Part => {
    const [id = ''] = entry.split(',');
    const [, forms = '', ...own] = entry.replaceAll('~', id).split(',');
    for (const word of own) {
      const [dealt = '', ...holds] = word.split(' ');
      const [text = '', ...others] = dealt.split('+');
      words.push({ text, roots: [id, ...others], holds });
    }
    return {
      id,
      forms: forms.split(' '),
      origin: origins[line] ?? '',
      meaning: meanings[line] ?? '',
      words: [],
    };
  });
  return joinBank(
    roots,
    words,
    near.map((line) => line.split(' ')),
  );
}
