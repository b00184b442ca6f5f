import { bank, ownRootOf } from '../../../words/bank/bank';
import type { Deck } from './deck';
import { ROOT_PICTURES } from './root-pictures';
import { playableWords } from '../rules/letters';

const pictures = new Map(
  Object.entries(ROOT_PICTURES).flatMap(([picture, ids]) =>
    ids.split(' ').map((id) => [id, picture] as const),
  ),
);

/** Rain's words, each under its root and what that means. It holds the whole bank, so load it only when chosen. */
export const rootDeck: Deck = {
  id: 'roots',
  words: playableWords(bank.roots.flatMap((root) => root.words)),
  faceOf(word) {
    const root = ownRootOf(word);
    if (!root) return;
    const form = root.forms.find((candidate) => word.includes(candidate)) ?? root.forms[0];
    return { picture: pictures.get(root.id) ?? '🏛️', note: `${form}: ${root.meaning}` };
  },
};
