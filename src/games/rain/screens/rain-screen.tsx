import type { VNode } from 'preact';
import { lazy } from '../../../ui/lazy';
import type { Part } from '../../../words/bank/types';
import { beginGame, practiceCourse, standardCourse } from '../course';
import { OpenGame, type Place } from './open-game';
import { usePreferences } from './use-preferences';
import { writeGame } from '../history';

const MyRoots = lazy(async () => (await import('./my-roots')).MyRoots);

interface RainProps {
  place: Place;
  goTo(place: Place): void;
  /** The way out of Rain. The one-file game has none. */
  exit?: string;
}

/** Rain with all its screens, wherever it is hosted. */
export function Rain({ place, goTo, exit }: RainProps): VNode | null {
  const preferences = usePreferences();
  if (!preferences) return null;

  const practice = practiceCourse(preferences.pace);
  // The root travels in the saved game, because the address may not show it.
  async function practise(root: Part): Promise<void> {
    void writeGame(practice.slot, await beginGame(practice, root));
    goTo('practice');
  }
  if (place === 'roots') return <MyRoots goTo={goTo} onPractise={practise} />;
  const course = place === 'practice' ? practice : standardCourse(preferences.pace);
  return <OpenGame key={place} course={course} preferences={preferences} back={exit} goTo={goTo} />;
}
