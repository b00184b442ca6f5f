import { bank, ownRootOf } from '../../../words/bank/bank';
import { labelOf } from '../../../words/bank/labels';
import { playableWords } from '../rules/letters';
import type { Deck } from './deck';

/** Rain's words, each under its root and what that means. It holds the whole bank, so load it only when chosen. */
export const rootDeck: Deck = {
  id: 'roots',
  words: playableWords(bank.roots.flatMap((root) => root.words)),
  faceOf(word) {
    const root = ownRootOf(word);
    if (!root) return;
    const form = root.forms.find((candidate) => word.includes(candidate));
    return { picture: root.picture, note: `${labelOf(root, form)}: ${root.meaning}` };
  },
};
