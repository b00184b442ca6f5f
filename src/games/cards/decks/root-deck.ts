import { counted } from '../../../core/text';
import type { Lesson } from '../../../learning/lesson';
import { bank, ownPartOf } from '../../../words/bank/bank';
import { labelOf } from '../../../words/bank/labels';
import { shows } from '../../../words/bank/spelling';
import type { Part } from '../../../words/bank/types';
import { lettersOf, playableWords } from '../rules/letters';
import { type Deck, listDeckId, NO_PICTURE, pictureDeck } from './deck';

/** The words of some parts, each under the one of those parts that it is dealt for. */
export function wordDeck(id: string, parts: Part[]): Deck {
  const spelling = (word: string): string => word.normalize().trim();
  return {
    id,
    words: playableWords(parts.flatMap((part) => part.words)),
    hasNotes: true,
    faceOf(word) {
      const holders = parts.filter((part) => part.words.some((own) => spelling(own) === word));
      const filed = ownPartOf(word);
      const part = holders.find((holder) => holder.id === filed?.id) ?? holders[0];
      // A saved game may hold a word that the deck has since lost.
      if (!part) return;
      const [form] = part.forms.filter((own) => shows(word, [own])).sort((a, b) => b.length - a.length);
      return {
        picture: pictureDeck.faceOf(word)?.picture ?? (part.picture || NO_PICTURE),
        note: `${labelOf(part, form)}: ${part.meaning}`,
      };
    },
  };
}

/** Rain's words. It holds the whole bank, so load it only when chosen. */
export const rootDeck = wordDeck('roots', bank.roots);

/** Her words, each under the part that she set it for. */
export function teacherDeck(lesson: Pick<Lesson, 'id' | 'title' | 'parts'>): Deck {
  const untypable = lesson.parts.flatMap((part) => part.words).filter((word) => !lettersOf(word)).length;
  const leftOut = `Left out, with no letter from A to Z: ${counted(untypable, 'word')}.`;
  return { ...wordDeck(listDeckId(lesson), lesson.parts), leftOut: untypable > 0 ? leftOut : undefined };
}
