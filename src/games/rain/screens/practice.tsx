// Practice and My roots. They need the scheduler, so they load apart from the standard game.
import type { VNode } from 'preact';
import { newId } from '../../../platform/ids';
import { Slot } from '../../../play/slot';
import { bank } from '../../../words/bank/bank';
import type { Part } from '../../../words/bank/types';
import type { Pace } from '../../../words/lesson';
import { type Course, setUp } from '../course';
import { PRACTICE_SLOTS } from '../game';
import { readLevelEntries } from '../history';
import { practiceRoot } from '../rules/mastery';
import { nextLevel } from '../rules/rules';
import { EndlessGame, type PlaceProps } from './endless-game';
import { MyRoots } from './my-roots';

function practiceCourse(pace: Pace): Course {
  return {
    title: 'Practice',
    slots: PRACTICE_SLOTS,
    slotId: pace,
    pace,
    hardestLevel: 1,
    chooseRoot: async (seed) => practiceRoot(bank.roots, await readLevelEntries(), Date.now(), seed),
  };
}

/** The saved game takes the root for its next level. If it is in mid-level, it is kept beside a new one. */
async function practise(course: Course, root: Part): Promise<void> {
  const slot = new Slot(course.slots, { id: course.slotId });
  await slot.open();
  const run = slot.run.peek();
  if (run && !run.isPlaying) return slot.moveTo(nextLevel(run.state, root));
  const id = newId();
  slot.begin(await setUp(course, id, root), { id, kept: true });
}

export function Practice(props: PlaceProps): VNode {
  const { place, options, goTo } = props;
  const course = practiceCourse(options.pace);
  if (place === 'practice') return <EndlessGame {...props} course={course} />;
  // The root travels in the saved game, because the address may not show it.
  return <MyRoots goTo={goTo} onPractise={(root) => practise(course, root).then(() => goTo('practice'))} />;
}
