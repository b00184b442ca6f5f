import type { Lesson } from '../../../learning/lesson';
import { pictureWords } from '../rules/picture-words';
import type { Prompt } from '../rules/types';

/** What the welcome offers. `words` are a teacher's. */
export type DeckChoice = 'pictures' | 'roots' | 'words' | 'meanings';

/** What a card shows besides its word. */
export interface Face {
  picture: string;
  note?: string;
}

export interface Deck {
  /** Names its top 10s, after the mode. */
  id: string;
  words: string[];
  faceOf(word: string): Face | undefined;
  hasNotes?: boolean;
  /** One for each word, in a deck of meanings. */
  prompts?: Prompt[];
  /** Those whose parts the player has not met. */
  unmet?: Prompt[];
  /** Says what of a teacher's list could not be made into cards. */
  leftOut?: string;
}

/** Both decks of a teacher's list have it. */
export function listDeckId({ id, title }: Pick<Lesson, 'id' | 'title'>): string {
  return `${encodeURIComponent(id)}/${title || 'Class words'}`;
}

/** For a part or a word that has no picture of its own. */
export const NO_PICTURE = '🌟';

const faces = new Map(pictureWords.map(({ word, picture }) => [word.toLowerCase(), { picture }]));

export const pictureDeck: Deck = {
  id: 'pictures',
  words: pictureWords.map(({ word }) => word),
  faceOf: (word) => faces.get(word.toLowerCase()),
};
