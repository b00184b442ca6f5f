// The bank as it ships: checked when it is built, and a quarter smaller gzipped than its files.
import type { Bank, Root, Word } from './types.ts';

/** A root with fewer keeps its words, to top up teachers' lists. */
const WORDS_FOR_A_LEVEL = 8;

/** Three texts of lines. `~` stands for the root's id, and a line of words that starts with `>` names their root. */
export type PackedBank = [roots: string, words: string, nearMeanings: string];

/** Gives each root its words, and levels to those with enough. */
export function joinBank(allRoots: Root[], words: Word[], nearMeanings: string[][]): Bank {
  const rootsById = new Map(allRoots.map((root) => [root.id, root]));
  for (const { text, roots } of words) for (const id of roots) rootsById.get(id)?.words.push(text);
  const roots = allRoots.filter((root) => root.words.length >= WORDS_FOR_A_LEVEL);
  return { roots, rootsById, words: new Map(words.map((word) => [word.text, word])), nearMeanings };
}

export function packBank(bank: Bank): PackedBank {
  const roots = [...bank.rootsById.values()].map(({ id, forms, origin, meaning }) =>
    [id, forms.join(' ').replaceAll(id, '~'), origin, meaning].join('\t'),
  );
  const words = [...bank.words.values()].flatMap(
    ({ text, roots: [own = '', ...others], holds }, index, all) => {
      const line = [[text.replace(own, '~'), ...others].join('+'), ...holds].join(' ');
      return all[index - 1]?.roots[0] === own ? [line] : [`>${own}`, line];
    },
  );
  return [roots.join('\n'), words.join('\n'), bank.nearMeanings.map((group) => group.join(' ')).join('\n')];
}

export function unpackBank([rootLines, wordLines, nearLines]: PackedBank): Bank {
  const roots = rootLines.split('\n').map((line): Root => {
    const [id = '', forms = '', origin = '', meaning = ''] = line.split('\t');
    return { id, forms: forms.replaceAll('~', id).split(' '), origin, meaning, words: [] };
  });
  let own = '';
  const words = wordLines.split('\n').flatMap((line): Word[] => {
    if (line.startsWith('>')) {
      own = line.slice(1);
      return [];
    }
    const [dealt = '', ...holds] = line.replace('~', own).split(' ');
    const [text = '', ...others] = dealt.split('+');
    return [{ text, roots: [own, ...others], holds }];
  });
  return joinBank(
    roots,
    words,
    nearLines.split('\n').map((line) => line.split(' ')),
  );
}
