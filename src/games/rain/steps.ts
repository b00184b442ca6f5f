import type { Pace } from '../../learning/lesson';
import type { Step } from '../step';

/** A level that is won at the first try, and a look at its words. */
const LEVEL_MINUTES: Record<Pace, number> = { standard: 1.1, gentle: 1.5, untimed: 1.25 };

export const RAIN_STEP: Step = {
  id: 'rain',
  name: 'Rain',
  line: 'Fill the bucket for a star',
  icon: 'M12 3q7 8 7 12a7 6.5 0 01-14 0q0-4 7-12z',
  order: 10,
  hasClock: true,
  minutes: (_parts, { levels, pace }) => levels * LEVEL_MINUTES[pace],
  load: async () => (await import('./screens/rain-step')).RainStep,
};

export const BUILD_STEP: Step = {
  id: 'build',
  name: 'Build',
  line: 'Catch the pieces of a word',
  icon: 'M3 13h8v7H3zM13 13h8v7h-8zM8 4h8v7H8z',
  order: 30,
  hasClock: true,
  // It has about eight words, however many parts there are.
  minutes: (_parts, { pace }) => 3 * LEVEL_MINUTES[pace],
  load: async () => (await import('./build/screens/build-screen')).BuildStep,
};

export const STORM_STEP: Step = {
  id: 'storm',
  name: 'Storm',
  line: 'Keep up as the meaning changes',
  icon: 'M14 2L5 14h6l-1 8 9-12h-6z',
  order: 50,
  hasClock: true,
  // With its flood and a look at the score.
  minutes: (_parts, { pace }) => ({ standard: 2, gentle: 2.75, untimed: 2.5 })[pace],
  load: async () => (await import('./storm/storm-step')).StormStep,
};
