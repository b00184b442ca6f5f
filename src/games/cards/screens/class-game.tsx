// Card Rush with a teacher's list, and no way through to the other games.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { LessonProps } from '../../listing';
import type { ClassList, DeckChoice } from '../decks/deck';
import { meaningsDeck, readStandings } from '../decks/meanings-deck';
import { teacherDeck } from '../decks/teacher-deck';
import { CardRush } from './cards-screen';

function ClassGame({ lesson, owner, firstChoice }: LessonProps & { firstChoice: DeckChoice }): VNode {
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

export function MeaningsGame(props: LessonProps): VNode {
  return <ClassGame {...props} firstChoice="meanings" />;
}

/** What the first release's links open on. */
export function WordsGame(props: LessonProps): VNode {
  return <ClassGame {...props} firstChoice="words" />;
}
