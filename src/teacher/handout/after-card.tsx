import type { VNode } from 'preact';
import type { Opened } from '../../assignments/open-assignment';
import { type Assignment, MAX_TITLE_LETTERS } from '../../assignments/types';
import { useLoaded } from '../../ui/use-loaded';
import { describeRepeats } from '../../words/questions/check';
import { Card } from '../kit/card';
import { DESK_ICONS } from '../kit/icons';
import { readShelf, saveIfNew } from '../store/shelf';

/** A Check alone on the same parts, with the other version of the questions. */
export function afterCheckOf({ assignment, lesson }: Opened): Assignment {
  const title = `After: ${assignment.title.replace(/^before\W+|\W+before\W*$/i, '')}`;
  return {
    ...assignment,
    title: title.slice(0, MAX_TITLE_LETTERS),
    steps: ['check'],
    follows: lesson.id,
    due: '',
  };
}

export function AfterCard({ opened }: { opened: Opened }): VNode | undefined {
  const { steps, follows } = opened.assignment;
  const { id, studied, questions } = opened.lesson;
  const repeats = useLoaded(() => describeRepeats(studied, questions), [id]);
  async function make(): Promise<void> {
    const before = (await readShelf()).find((saved) => saved.id === id);
    location.hash = await saveIfNew(afterCheckOf(opened), before?.audience?.value);
  }
  if (follows || !steps.includes('check')) return undefined;
  return (
    <Card title="Check again later" badge={DESK_ICONS.again}>
      <p class="quiet">
        An “after” is a Check alone, on the same parts with other sentences. Its results show the gain on this
        one.
      </p>
      {repeats && <p class="desk-note">{repeats}</p>}
      <button class="button" onClick={make}>
        Make the after check
      </button>
    </Card>
  );
}
