import { counted } from '../../../core/text';
import type { Lesson } from '../../../learning/lesson';
import { lettersOf } from '../rules/letters';
import type { Deck } from './deck';
import { wordDeck } from './root-deck';

/** Her words, each under the part that she set it for. */
export function teacherDeck({ id, title, parts }: Pick<Lesson, 'id' | 'title' | 'parts'>): Deck {
  const untypable = parts.flatMap((part) => part.words).filter((word) => !lettersOf(word)).length;
  return {
    ...wordDeck(`${encodeURIComponent(id)}/${title || 'Class words'}`, parts),
    leftOut:
      untypable > 0 ? `Left out, with no letter from A to Z: ${counted(untypable, 'word')}.` : undefined,
  };
}
