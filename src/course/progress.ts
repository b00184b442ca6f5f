// Where work on a unit or an assignment is kept. docs/formats/journey.md describes it.
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import { hashText } from '../core/hash';
import { currentPlayer, idsOf, type SaveKind, saveOf } from '../records/records';
import { STEPS } from '../learning/lesson';
import { PACES } from '../learning/paces';
import { QUESTION_KINDS } from '../words/questions/types';
import { mergeProgress, newProgress, type Work } from '../learning/progress';

const amount = v.pipe(v.number(), v.minValue(0));
const step = v.picklist(STEPS);

export const PROGRESS: SaveKind<Work> = {
  key: 'rain/work/',
  owner: 'player',
  schema: v.object({
    version: v.literal(1),
    runId: v.string(),
    workedAt: v.number(),
    progress: v.record(step, v.object({ done: amount, total: amount })),
    seconds: v.record(step, amount),
    hints: v.record(v.string(), amount),
    paces: v.array(v.picklist(PACES)),
    sitting: v.object({
      round: amount,
      parts: v.array(v.string()),
      answers: v.array(
        v.object({
          part: v.string(),
          kind: v.picklist(QUESTION_KINDS),
          isRight: v.boolean(),
          chosen: v.string(),
          day: v.optional(v.pipe(v.number(), v.integer())),
        }),
      ),
    }),
  }),
  merge: mergeProgress,
};

export interface ProgressInHand extends Work {
  /** Adds to the work. What is no further than before is neither changed nor written. */
  note(change: Partial<Work>): void;
}

/** The current player's work, which follows other tabs. Opening it writes nothing. */
export function useProgress(id: string): ProgressInHand | undefined {
  const playerId = currentPlayer().id;
  const save = useMemo(() => saveOf(PROGRESS, id, playerId), [id, playerId]);
  const [held, setHeld] = useState<{ save: unknown; work: Work } | undefined>(undefined);
  function take(work: Work): void {
    setHeld((now) => ({ save, work: now?.save === save ? mergeProgress(work, now.work) : work }));
  }
  useLayoutEffect(() => {
    let isWanted = true;
    // Two tabs that open unsaved work must agree on its id.
    const blank = newProgress(hashText(`${playerId}/${id}`).toString(36));
    const read = (): void => void save.read().then((stored) => isWanted && take(stored ?? blank));
    read();
    const stop = save.watch(read);
    return () => {
      isWanted = false;
      stop();
    };
  }, [save]);
  if (held?.save !== save) return;

  const { work } = held;
  function note(change: Partial<Work>): void {
    const next = mergeProgress(work, { ...work, ...change });
    if (JSON.stringify(next) === JSON.stringify(mergeProgress(work, work))) return;
    take(next);
    void save.write({ ...next, workedAt: Date.now() }).then(({ kept }) => take(kept));
  }
  return { ...work, note };
}

export const unitLessonId = (unit: number): string => `unit-${unit}`;

/** By unit number. */
export async function readUnitProgress(): Promise<Map<number, Work>> {
  const works = new Map<number, Work>();
  const units = (await idsOf(PROGRESS)).flatMap((id) => /^unit-(\d+)$/.exec(id)?.[1] ?? []).map(Number);
  await Promise.all(
    units.map(async (unit) => {
      const work = await saveOf(PROGRESS, unitLessonId(unit)).read();
      if (work) works.set(unit, work);
    }),
  );
  return works;
}
