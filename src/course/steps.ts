// Every step that a lesson can have: the course's own two, and those that the games offer.
import { GAMES } from '../games/games';
import type { Step } from '../games/step';
import type { CourseStepProps } from './step-props';

const MEET: Step<CourseStepProps> = {
  id: 'meet',
  name: 'Meet',
  line: 'See words come apart',
  icon: 'M2 12q10-13 20 0-10 13-20 0zM12 10a2 2 0 100 4 2 2 0 100-4',
  order: 0,
  hasClock: false,
  minutes: (parts) => parts / 4,
  load: async () => (await import('./meet/meet-step')).MeetStep,
};

const CHECK: Step<CourseStepProps> = {
  id: 'check',
  name: 'Check',
  line: 'Two questions on each part',
  icon: 'M8 9a4 4 0 116 3.4q-2 1-2 3M12 20v.1',
  order: 100,
  hasClock: false,
  minutes: (parts) => parts / 2,
  load: async () => (await import('./check/check-step')).CheckStep,
};

/** In the order that they are played. */
export const STEPS = [MEET, ...GAMES.flatMap(({ steps }) => steps as Step<CourseStepProps>[]), CHECK].sort(
  (a, b) => a.order - b.order,
);

/** Those of `ids` that this arcade has, in the order that they are played. */
export function stepsOf(ids: readonly string[]): Step<CourseStepProps>[] {
  return STEPS.filter(({ id }) => ids.includes(id));
}

export function nameOfStep(id: string): string {
  return stepsOf([id])[0]?.name ?? id;
}

export function hasPace(ids: readonly string[]): boolean {
  return stepsOf(ids).some(({ hasClock }) => hasClock);
}
