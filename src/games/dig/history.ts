// What a player has done on each board. These are entries, which neither a second tab nor a backup can overwrite.
import * as v from 'valibot';
import { addEntry, readEntries } from '../../records/records';
import type { Entry } from '../../records/types';
import type { BoardId } from './rules/board';
import { writeCode } from './rules/code';
import { streakOf } from './rules/daily';
import type { Attempt } from './options';

const noteSchema = v.object({
  version: v.literal(1),
  attempt: v.string(),
  tick: v.number(),
  best: v.optional(v.object({ seconds: v.number(), run: v.string() })),
});
type Note = v.InferOutput<typeof noteSchema>;
export type Best = NonNullable<Note['best']>;

const DAILY = 'dig/daily';
const topicOf = (board: BoardId): string => `dig/board/${writeCode(board)}`;
const readNotes = (board: BoardId): Promise<Entry<Note>[]> => readEntries(topicOf(board), noteSchema);

function addNote({ id, setup, tick }: Attempt, name: string, best?: Best): Promise<void> {
  return addEntry(topicOf(setup.board), name, { version: 1, attempt: id, tick, ...(best && { best }) });
}

/** Only the first attempt to call this for a board is kept. */
export function noteFirstMove(attempt: Attempt): Promise<void> {
  return addNote(attempt, 'first');
}

export function noteLeft(attempt: Attempt): Promise<void> {
  return addNote(attempt, `${attempt.id}/${attempt.tick}`);
}

export function noteEnd(attempt: Attempt, best?: Best): Promise<void> {
  return addNote(attempt, `${attempt.id}/end`, best);
}

/** Whether another tab took this attempt further, and then left or finished it. */
export async function wentFurther({ id, setup, tick }: Attempt): Promise<boolean> {
  return (await readNotes(setup.board)).some(
    (note) => note.id === `${id}/end` || (note.data.attempt === id && note.data.tick > tick),
  );
}

export interface BoardHistory {
  /** The id of the first attempt. */
  first?: string;
  best?: Best;
}

export async function readHistory(board: BoardId): Promise<BoardHistory> {
  const notes = await readNotes(board);
  const [best] = notes.flatMap(({ data }) => data.best ?? []).sort((a, b) => a.seconds - b.seconds);
  return { first: notes.find(({ id }) => id === 'first')?.data.attempt, best };
}

export function noteDailyWin(day: number): Promise<void> {
  return addEntry(DAILY, String(day), { version: 1, day });
}

export interface Daily {
  isWon: boolean;
  streak: number;
}

export async function readDaily(today: number): Promise<Daily> {
  const wins = await readEntries(DAILY, v.object({ version: v.literal(1), day: v.number() }));
  const days = wins.map(({ data }) => data.day);
  return { isWon: days.includes(today), streak: streakOf(days, today) };
}
