// What a slot stores, and how two copies of it merge. docs/formats/runs.md describes the format.
import * as v from 'valibot';
import type { SaveKind } from '../records/records';
import type { Game, GameTypes, SavedRun } from './game';

export interface SavedRuns {
  version: 2;
  /** The one to offer comes first. */
  runs: SavedRun[];
  /** When each was finished or given up, by id, so that no stale tab or old backup brings it back. */
  ended: Record<string, number>;
}

/** A slot is rewritten every second. Past this many, an ended game can return, but cannot lower its result. */
const MOST_ENDED = 100;

const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** Above 0 if `a` has got further than `b`. */
export function compareProgress(a: SavedRun, b: SavedRun): number {
  const gap = a.progress.map((figure, index) => figure - (b.progress[index] ?? 0)).find(Boolean);
  return gap ?? (a.tick - b.tick || a.revision - b.revision);
}

/** False for a game that was started and never touched, which is nothing to lose. */
export function hasBegun({ tick, revision }: SavedRun): boolean {
  return tick > 0 || revision > 1;
}

function furtherCopy(a: SavedRun, b: SavedRun): SavedRun {
  const lead = compareProgress(a, b) || compareText(JSON.stringify(a.data), JSON.stringify(b.data));
  return { ...(lead > 0 ? a : b), chosenAt: Math.max(a.chosenAt, b.chosenAt) };
}

/** Keeps every game that neither side has ended, each as far as either has it. The order does not matter. */
export function mergeRuns(a: SavedRuns, b: SavedRuns): SavedRuns {
  const ended = { ...a.ended };
  for (const [id, date] of Object.entries(b.ended)) ended[id] = Math.max(date, ended[id] ?? 0);
  const runs = new Map<string, SavedRun>();
  for (const run of [...a.runs, ...b.runs]) {
    const copy = runs.get(run.id);
    if (!(run.id in ended)) runs.set(run.id, copy ? furtherCopy(copy, run) : run);
  }
  const latestFirst = Object.entries(ended).sort((x, y) => y[1] - x[1] || compareText(x[0], y[0]));
  return {
    version: 2,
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
  const run = v.object({
    id: v.string(),
    progress: v.array(v.number()),
    tick: v.number(),
    revision: v.number(),
    trail: v.string(),
    chosenAt: v.number(),
    data: format.schema,
  });
  const today = v.object({
    version: v.literal(2),
    runs: v.array(run),
    ended: v.record(v.string(), v.number()),
  });
  // Version 1 cleared a save to null, without saying which game had ended. That must not end another.
  const alone = (only: SavedRun | null): SavedRuns => ({ version: 2, runs: only ? [only] : [], ended: {} });
  return {
    game,
    key,
    owner: 'player',
    schema: older ? v.union([today, v.pipe(v.nullable(older), v.transform(alone))]) : today,
    storedAs,
    merge: mergeRuns,
    describe: ({ runs }) =>
      runs
        .filter(hasBegun)
        .map((saved) => format.read(saved).state)
        .filter((state) => !game.rules.isOver(state))
        .map(describe),
  };
}
