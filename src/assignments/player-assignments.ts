// The assignments that a player has opened, so that the menu can lead back to them with no link and no network.
import * as v from 'valibot';
import { collectionOf, type Kind, type SaveKind, type Topic } from '../records/records';
import { STEPS } from '../learning/lesson';

const step = v.picklist(STEPS);
const AssignmentSchema = v.object({
  version: v.literal(2),
  route: v.string(),
  code: v.string(),
  title: v.string(),
  due: v.string(),
  steps: v.array(step),
  levels: v.number(),
  progress: v.record(step, v.object({ done: v.number(), total: v.number() })),
  /** The code for the finished work has been copied. */
  isTurnedIn: v.boolean(),
});
export type PlayerAssignment = v.InferOutput<typeof AssignmentSchema>;

export const PLAYER_ASSIGNMENTS: Topic<PlayerAssignment> = {
  key: 'assignments/opened',
  owner: 'player',
  schema: AssignmentSchema,
  storedAs: { levels: 'rounds', isTurnedIn: 'isHandedIn' },
  merge(older, newer) {
    const progress = { ...older.progress, ...newer.progress };
    for (const name of STEPS) {
      const earlier = older.progress[name];
      if (earlier && earlier.done > (progress[name]?.done ?? 0)) progress[name] = earlier;
    }
    return { ...newer, progress, isTurnedIn: older.isTurnedIn || newer.isTurnedIn };
  },
};

/** Kept for one assignment only, as the device may be another child's next week. */
export const NICKNAME: SaveKind<{ version: 1; nickname: string }> = {
  key: 'teacher/nickname/',
  owner: 'player',
  schema: v.object({ version: v.literal(1), nickname: v.string() }),
  merge: (_older, newer) => newer,
};

export const KINDS: Kind[] = [PLAYER_ASSIGNMENTS, NICKNAME];

export function noteAssignment(id: string, assignment: PlayerAssignment, playerId: string): void {
  void collectionOf(PLAYER_ASSIGNMENTS, '', playerId).restore([{ id, data: assignment }]);
}
