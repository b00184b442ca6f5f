import { useMemo } from 'preact/hooks';
import { recencyOf } from '../../learning/answers';
import type { Lesson } from '../../learning/lesson';
import type { GivenAnswer } from '../../learning/progress';
import type { Standings } from '../../learning/stars/standings';
import { useDownload } from './use-download';
import type { Part } from '../../words/bank/types';
import { checkOf, practiceCheckOf } from '../../words/questions/check';
import { loadItems } from '../../words/questions/load-items';
import type { Question } from '../../words/questions/types';

interface Dealt {
  parts: Part[];
  /** Of a graded Check. */
  grading: Lesson['questions'];
  sittingId: string;
  answers: GivenAnswer[];
  standings: Standings | undefined;
}

/** A sitting's questions, once they have come. They are dealt again after a reload, and never stored. */
export function useQuestions({
  parts,
  grading,
  sittingId,
  answers,
  standings,
}: Dealt): Question[] | undefined {
  // Begun before there were typed questions, it ends as it began.
  const isEarlier = answers.length > 0 && answers[0]?.kind !== 'typed';
  const fixed = grading ?? (isEarlier ? { seed: sittingId, version: 0 as const, hasSentences: false } : null);
  const loaded = useDownload(async () => (fixed ? checkOf(parts, fixed) : loadItems(parts)), [fixed?.seed]);
  return useMemo(
    () =>
      !loaded || Array.isArray(loaded)
        ? loaded
        : standings && practiceCheckOf(parts, loaded, sittingId, recencyOf(standings, answers)),
    [loaded, sittingId, standings, answers.length],
  );
}
