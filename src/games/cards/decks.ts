import { playableWords } from './rules/letters';
import { pictureWords } from './rules/picture-words';

/** What a card shows besides its word. */
export interface Face {
  picture: string;
  note?: string;
}

export interface Deck {
  /** Names its top 10s, after the mode. */
  id: string;
  words: string[];
  faceOf(word: string): Face;
}

export interface TeacherList {
  id: string;
  name: string;
  words: string[];
}

const pictures = new Map(pictureWords.map(({ word, picture }) => [word.toLowerCase(), picture]));

function pictureFace(word: string): Face {
  return { picture: pictures.get(word.toLowerCase()) ?? '🌟' };
}

export const pictureDeck: Deck = {
  id: 'pictures',
  words: pictureWords.map(({ word }) => word),
  faceOf: pictureFace,
};

export function teacherDeck({ id, name, words }: TeacherList): Deck {
  return {
    id: `${encodeURIComponent(id)}/${name || 'Class words'}`,
    words: playableWords(words),
    faceOf: pictureFace,
  };
}
