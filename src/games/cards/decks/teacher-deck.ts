import { pictureDeck, type TeacherDeck } from './deck';
import { rootDeck } from './root-deck';
import { lettersOf, playableWords } from '../rules/letters';

export interface TeacherList {
  id: string;
  name: string;
  words: string[];
}

/** A word that one of the game's own decks knows borrows its picture. */
export function teacherDeck({ id, name, words }: TeacherList): TeacherDeck {
  return {
    id: `${encodeURIComponent(id)}/${name || 'Class words'}`,
    name,
    words: playableWords(words),
    leftOut: words.filter((word) => !lettersOf(word)).length,
    faceOf: (word) => pictureDeck.faceOf(word) ?? rootDeck.faceOf(word.toLowerCase()),
  };
}
