import { pictureWords } from '../rules/picture-words';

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
}

export interface TeacherDeck extends Deck {
  name: string;
  /** How many of the list's words cannot be typed. */
  leftOut: number;
}

const faces = new Map(pictureWords.map(({ word, picture }) => [word.toLowerCase(), { picture }]));

export const pictureDeck: Deck = {
  id: 'pictures',
  words: pictureWords.map(({ word }) => word),
  faceOf: (word) => faces.get(word.toLowerCase()),
};
