import type { VNode } from 'preact';
import type { LessonProps } from '../../listing';
import { CardRush } from './card-rush';
import { teacherDeck } from '../decks/teacher-deck';

/** Card Rush with a teacher's words, and no way through to the other games. */
export function DeckGame({ lesson: { id, title, roots }, owner }: LessonProps): VNode {
  const words = roots.flatMap((root) => root.words);
  return <CardRush key={id} list={teacherDeck({ id, name: title, words })} owner={owner} />;
}
