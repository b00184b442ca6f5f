// Where a lesson's progress is kept. docs/formats/journey.md describes it.
import { useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import { hashText } from '../core/hash';
import { PACES } from '../learning/paces';
import { type LessonProgress, mergeProgress, newProgress } from '../learning/progress';
import { currentPlayer, type SaveKind, saveOf } from '../records/records';
import { useStored } from '../ui/use-stored';
import { QUESTION_KINDS } from '../words/questions/types';

const amount = v.pipe(v.number(), v.minValue(0));
const amounts = v.record(v.string(), amount);
const ids = v.array(v.string());

export const PROGRESS: SaveKind<LessonProgress> = {
  key: 'rain/work/',
  owner: 'player',
  storedAs: { steps: 'progress', attempt: 'round' },
  schema: v.object({
    version: v.pipe(
      v.picklist([1, 2]),
      v.transform(() => 2 as const),
    ),
    runId: v.string(),
    workedAt: v.number(),
    steps: v.record(v.string(), v.object({ done: amount, total: amount })),
    seconds: amounts,
    losses: v.optional(amounts, {}),
    tallies: v.optional(v.record(v.string(), v.object({ right: amount, wrong: amount, missed: amount })), {}),
    hints: amounts,
    paces: v.array(v.picklist(PACES)),
    sitting: v.object({
      attempt: amount,
      parts: ids,
      toCatch: v.optional(ids),
      answers: v.array(
        v.object({
          part: v.string(),
          kind: v.picklist(QUESTION_KINDS),
          isRight: v.boolean(),
          chosen: v.string(),
          word: v.optional(v.string()),
          after: v.optional(v.picklist(['card', 'check'])),
          day: v.optional(v.pipe(v.number(), v.integer())),
        }),
      ),
      finishedAt: v.optional(v.number()),
    }),
  }),
  merge: mergeProgress,
};

export interface ProgressInHand extends LessonProgress {
  /** Adds to it. What is no further than before is neither changed nor written. */
  note(change: Partial<LessonProgress>): void;
}

/** Two tabs that open an unsaved lesson must agree on its id. */
export function blankProgress(lessonId: string, playerId = currentPlayer().id): LessonProgress {
  return newProgress(hashText(`${playerId}/${lessonId}`).toString(36));
}

/** The current player's progress, which follows other tabs. Opening it writes nothing. Key its owner by the lesson. */
export function useProgress(lessonId: string): ProgressInHand | undefined {
  const save = useMemo(() => saveOf(PROGRESS, lessonId), []);
  const stored = useStored(async () => (await save.read()) ?? blankProgress(lessonId), [save], []);
  // A press shows at once, without waiting for storage.
  const [noted, setNoted] = useState<LessonProgress | undefined>(undefined);
  if (!stored) return;

  const progress = mergeProgress(stored, noted ?? stored);
  function note(change: Partial<LessonProgress>): void {
    const next = mergeProgress(progress, { ...progress, ...change });
    if (JSON.stringify(next) === JSON.stringify(progress)) return;
    setNoted((before) => mergeProgress(before ?? next, next));
    void save.write({ ...next, workedAt: Date.now() });
  }
  return { ...progress, note };
}
