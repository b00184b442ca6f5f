// Right catches in a row. Only a wrong catch ends a streak: if a miss did, it would give a right drop away.
import type { Level } from './level';

const MILESTONE = 5;

/** The streak as a level began, and then after each of its catches. */
export function streaksIn({ drops, caught }: Level, carried: number): number[] {
  let streak = carried;
  const catches = drops.filter((_, index) => caught[index]);
  return [carried, ...catches.map(({ isRight }) => (streak = isRight ? streak + 1 : 0))];
}

export function isMilestone(streak: number): boolean {
  return streak > 0 && streak % MILESTONE === 0;
}
