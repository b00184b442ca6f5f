import type { VNode } from 'preact';
import { CardRush } from './card-rush';
import { teacherDeck, type TeacherList } from '../decks/teacher-deck';

/** Card Rush with a teacher's words, and no way through to the other games. */
export function DeckGame({ deck }: { deck: TeacherList }): VNode {
  return <CardRush key={deck.id} list={teacherDeck(deck)} />;
}
