import { pick, seedRandom } from '../../../core/random';
import type { Lesson } from '../../../learning/lesson';
import type { Part } from '../../../words/bank/types';
import { LEVELS } from './tuning';

/** The ids drawn since the parts were last used up. */
function currentCycle(parts: readonly Part[], drawn: readonly string[]): Set<string> {
  const ids = new Set(parts.map((part) => part.id));
  const cycle = new Set<string>();
  for (const id of drawn) {
    if (ids.has(id)) cycle.add(id);
    if (cycle.size === ids.size) cycle.clear();
  }
  return cycle;
}

/** A new player's first game keeps to the opening bank. */
export function isFirstGame(drawn: readonly string[]): boolean {
  return drawn.length < LEVELS;
}

/** A part that has not come up since all were last used, given every id `drawn` so far, oldest first. */
export function drawPart(parts: readonly Part[], drawn: readonly string[], seed: string): Part {
  const cycle = currentCycle(parts, drawn);
  const unused = parts.filter((part) => !cycle.has(part.id));
  // A game that runs into a new cycle still has ten different parts.
  const recent = drawn.slice(Math.max(0, drawn.length - Math.min(LEVELS - 1, Math.floor(parts.length / 2))));
  const fresh = unused.filter((part) => !recent.includes(part.id));
  return pick(seedRandom(`${seed}/root/${drawn.length}`), fresh.length > 0 ? fresh : unused);
}

/** An assignment's levels come in one order on every device, so that a count of them says which are done. */
export function drawForLesson(lesson: Lesson, won: { part: { id: string } }[], seed: string): Part {
  const drawn = won.map(({ part }) => part.id);
  return drawPart(lesson.parts, drawn, lesson.kind === 'assignment' ? lesson.id : seed);
}
