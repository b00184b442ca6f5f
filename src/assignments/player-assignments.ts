// The assignments that a player has opened, so that the menu can lead back to them with no link and no network.
import * as v from 'valibot';
import { collectionOf, type Kind, type SaveKind, type Topic } from '../records/records';
import { furthestSteps } from '../learning/progress';

const AssignmentSchema = v.object({
  version: v.literal(2),
  route: v.string(),
  code: v.string(),
  title: v.string(),
  due: v.string(),
  steps: v.array(v.string()),
  levels: v.number(),
  progress: v.record(v.string(), v.object({ done: v.number(), total: v.number() })),
  /** The student has said that she sent its code. */
  isTurnedIn: v.boolean(),
});
export type PlayerAssignment = v.InferOutput<typeof AssignmentSchema>;

export const PLAYER_ASSIGNMENTS: Topic<PlayerAssignment> = {
  key: 'assignments/opened',
  owner: 'player',
  schema: AssignmentSchema,
  storedAs: { levels: 'rounds', isTurnedIn: 'isHandedIn' },
  merge: (older, newer) => ({
    ...newer,
    progress: furthestSteps(older.progress, newer.progress),
    isTurnedIn: older.isTurnedIn || newer.isTurnedIn,
  }),
};

/** It belongs to one go at one assignment, so the first stays: nobody takes another's by typing over it. */
export const NICKNAME: SaveKind<{ version: 1; nickname: string }> = {
  key: 'teacher/nickname/',
  owner: 'player',
  schema: v.object({ version: v.literal(1), nickname: v.string() }),
  merge: (older, newer) => (older.nickname.trim() ? older : newer),
};

export const KINDS: Kind[] = [PLAYER_ASSIGNMENTS, NICKNAME];

export function noteAssignment(id: string, assignment: PlayerAssignment, playerId: string): void {
  void collectionOf(PLAYER_ASSIGNMENTS, '', playerId).restore([{ id, data: assignment }]);
}
