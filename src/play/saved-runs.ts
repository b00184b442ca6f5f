// What a slot stores, and how two copies of it merge. docs/formats/runs.md describes the format.
import * as v from 'valibot';
import type { SaveKind } from '../records/records';
import type { Game, GameTypes, Position, SavedRun } from './game';

/** How far a copy of a game has got. */
type Reach = Pick<SavedRun, 'progress' | 'tick' | 'revision'>;

export interface SavedRuns {
  version: 3;
  /** The one to offer comes first. */
  runs: SavedRun[];
  /** By id: when each was finished or given up, and where. No copy that is behind that comes back. */
  ended: Record<string, Reach & { date: number }>;
}

/** A slot is rewritten every second. Past this many, an ended game can return, but cannot lower its result. */
const MOST_ENDED = 100;

const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** Above 0 if `a` has got further than `b`. */
export function compareProgress(a: Reach, b: Reach): number {
  const gap = a.progress.map((figure, index) => figure - (b.progress[index] ?? figure)).find(Boolean);
  return gap ?? (a.tick - b.tick || a.revision - b.revision);
}

/** What to write when this copy of a game is finished or given up. */
export function endOf({ id, progress, tick, revision }: SavedRun): SavedRuns['ended'] {
  return { [id]: { progress, tick, revision, date: Date.now() } };
}

/** A replay that names no figures goes by its moves, so that sitting idle gets past nothing. */
export function progressOf<T extends GameTypes>({ save }: Game<T>, position: Position<T>): number[] {
  return save.progress?.(position.state) ?? (save.format.isReplay ? [position.log.length] : []);
}

/** False for a game that was started and never touched, which is nothing to lose. */
export function hasBegun({ tick, revision }: SavedRun): boolean {
  return tick > 0 || revision > 1;
}

function furtherCopy(a: SavedRun, b: SavedRun): SavedRun {
  const lead = compareProgress(a, b) || compareText(JSON.stringify(a.data), JSON.stringify(b.data));
  return { ...(lead > 0 ? a : b), chosenAt: Math.max(a.chosenAt, b.chosenAt) };
}

/** Keeps each game as far as either side has it, unless it ended there or beyond. The order does not matter. */
export function mergeRuns(a: SavedRuns, b: SavedRuns): SavedRuns {
  const ended = new Map(Object.entries(a.ended));
  for (const [id, end] of Object.entries(b.ended)) {
    const other = ended.get(id) ?? end;
    ended.set(id, {
      ...(compareProgress(end, other) > 0 ? end : other),
      date: Math.max(end.date, other.date),
    });
  }
  const runs = new Map<string, SavedRun>();
  for (const run of [...a.runs, ...b.runs]) {
    const [copy, end] = [runs.get(run.id), ended.get(run.id)];
    if (!end || compareProgress(run, end) > 0) runs.set(run.id, copy ? furtherCopy(copy, run) : run);
  }
  const latestFirst = [...ended].sort((x, y) => y[1].date - x[1].date || compareText(x[0], y[0]));
  return {
    version: 3,
    runs: [...runs.values()].sort(
      (x, y) => y.chosenAt - x.chosenAt || compareProgress(y, x) || compareText(x.id, y.id),
    ),
    ended: Object.fromEntries(latestFirst.slice(0, MOST_ENDED)),
  };
}

export interface SlotKind<T extends GameTypes> extends SaveKind<SavedRuns> {
  game: Game<T>;
}

/** Where `game` keeps its games in progress: one key or, ending in "/", a family of them. */
export function slotKind<T extends GameTypes>(game: Game<T>, key: string): SlotKind<T> {
  const { format, older, storedAs, describe } = game.save;
  const reach = { progress: v.array(v.number()), tick: v.number(), revision: v.number() };
  const runs = v.array(
    v.object({ id: v.string(), ...reach, trail: v.string(), chosenAt: v.number(), data: format.schema }),
  );
  const measured = (saved: SavedRun): SavedRun =>
    saved.progress.length ? saved : { ...saved, progress: progressOf(game, format.read(saved)) };
  const upgraded = (old: SavedRun[], ended = {}): SavedRuns => ({
    version: 3,
    runs: old.map(measured),
    ended,
  });
  // Version 2 did not say where a game had ended, so there it ends every copy.
  const endedBeyondAll = v.pipe(
    v.number(),
    v.transform((date) => ({ progress: [], tick: Number.MAX_SAFE_INTEGER, revision: 0, date })),
  );
  return {
    game,
    key,
    owner: 'player',
    schema: v.union([
      v.object({
        version: v.literal(3),
        runs,
        ended: v.record(v.string(), v.object({ ...reach, date: v.number() })),
      }),
      v.pipe(
        v.object({ version: v.literal(2), runs, ended: v.record(v.string(), endedBeyondAll) }),
        v.transform((slot) => upgraded(slot.runs, slot.ended)),
      ),
      // Version 1 cleared a save to null, without saying which game had ended. That must not end another.
      v.pipe(
        older ? v.nullable(older) : v.never(),
        v.transform((only) => upgraded(only ? [only] : [])),
      ),
    ]),
    storedAs,
    merge: mergeRuns,
    pieces: (slot) => slot.runs.filter(hasBegun).map(({ data }) => data),
    describe: (slot) =>
      slot.runs
        .filter(hasBegun)
        .map((saved) => format.read(saved).state)
        .filter((state) => !game.rules.isOver(state))
        .map(describe),
  };
}
