// Card Rush with a teacher's list, and no way through to the other games.
import type { VNode } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { GUIDE } from '../../guide';
import type { ListProps } from '../../listing';
import type { ClassList, DeckChoice } from '../decks/deck';
import { meaningsDeck } from '../decks/meanings-deck';
import { teacherDeck } from '../decks/teacher-deck';
import { CardRush } from './cards-screen';

function ClassGame({ lesson, owner, firstChoice }: ListProps & { firstChoice: DeckChoice }): VNode {
  const { readStandings } = useContext(GUIDE);
  const list = useMemo((): ClassList => {
    const words = teacherDeck(lesson);
    return {
      name: lesson.title,
      firstChoice,
      words,
      openMeanings: async () => meaningsDeck(words.id, lesson.parts, await readStandings()),
    };
  }, [lesson]);
  return <CardRush key={lesson.id} list={list} owner={owner} />;
}

export function MeaningsGame(props: ListProps): VNode {
  return <ClassGame {...props} firstChoice="meanings" />;
}

/** What the first release's links open on. */
export function WordsGame(props: ListProps): VNode {
  return <ClassGame {...props} firstChoice="words" />;
}
