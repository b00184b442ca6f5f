// What a player has done on each board. These are rows, which neither a second tab nor a backup can overwrite.
import * as v from 'valibot';
import { daysInARow } from '../../platform/days';
import { collectionOf, idsOf, type Topic } from '../../records/records';
import type { BoardId } from './rules/board';
import { readCode, writeCode } from './rules/code';

const noteSchema = v.object({
  version: v.literal(1),
  /** The id of the game. */
  attempt: v.string(),
  tick: v.number(),
  /** `run` is its ghost. */
  best: v.optional(v.object({ seconds: v.number(), run: v.string() })),
});
type Note = v.InferOutput<typeof noteSchema>;

export const BOARD_NOTES: Topic<Note> = { key: 'dig/board/', owner: 'player', schema: noteSchema };
export const DAILY_WINS: Topic<{ version: 1; day: number }> = {
  key: 'dig/daily',
  owner: 'player',
  schema: v.object({ version: v.literal(1), day: v.number() }),
};

interface Noted {
  id: string;
  playerId: string;
  tick: number;
  setup: { board: BoardId };
}

export interface Best {
  seconds: number;
  ghost: string;
  date: number;
}

function addNote({ id, playerId, tick, setup }: Noted, name: string, best?: Note['best']): Promise<boolean> {
  const data: Note = { version: 1, attempt: id, tick, ...(best && { best }) };
  return collectionOf(BOARD_NOTES, writeCode(setup.board), playerId).add([{ id: name, data }]);
}

/** Only the first game to call this for a board is kept. */
export function noteFirstMove(run: Noted): Promise<boolean> {
  return addNote(run, 'first');
}

export function noteBest(run: Noted, { seconds, ghost }: Omit<Best, 'date'>): Promise<boolean> {
  return addNote(run, `${run.id}/best/${run.tick}`, { seconds, run: ghost });
}

export interface BoardHistory {
  /** The id of the first game played on it. */
  first?: string;
  best?: Best;
}

export async function readHistory(board: BoardId, playerId?: string): Promise<BoardHistory> {
  const notes = await collectionOf(BOARD_NOTES, writeCode(board), playerId).read();
  const [best] = notes
    .flatMap(({ data, date }) => (data.best ? { ...data.best, date } : []))
    .sort((a, b) => a.seconds - b.seconds);
  return {
    first: notes.find(({ id }) => id === 'first')?.data.attempt,
    best: best && { seconds: best.seconds, ghost: best.run, date: best.date },
  };
}

/** The current player's best on each board that they have won. */
export async function readBestRuns(): Promise<(Best & { board: BoardId })[]> {
  const boards = (await idsOf(BOARD_NOTES))
    .map(readCode)
    .flatMap((board) => ('problem' in board ? [] : board));
  const histories = await Promise.all(
    boards.map(async (board) => ({ board, ...(await readHistory(board)) })),
  );
  return histories.flatMap(({ board, best }) => (best ? { ...best, board } : []));
}

export function noteDailyWin(day: number, playerId: string): Promise<boolean> {
  return collectionOf(DAILY_WINS, '', playerId).add([{ id: String(day), data: { version: 1, day } }]);
}

export interface Daily {
  isWon: boolean;
  streak: number;
}

export async function readDaily(today: number, playerId?: string): Promise<Daily> {
  const days = (await collectionOf(DAILY_WINS, '', playerId).read()).map(({ data }) => data.day);
  return { isWon: days.includes(today), streak: daysInARow(days, today) };
}
