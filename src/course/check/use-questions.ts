import { useMemo } from 'preact/hooks';
import { recencyOf } from '../../learning/answers';
import type { Standings } from '../../learning/stars/standings';
import { useDownload } from './use-download';
import type { CourseStepProps } from '../step-props';
import { checkOf, practiceCheckOf } from '../../words/questions/check';
import { loadItems } from '../../words/questions/load-items';
import type { Question } from '../../words/questions/types';

/** A sitting's questions, once they have come. They are dealt again after a reload, and never stored. */
export function useQuestions(
  { lesson, parts, progress }: CourseStepProps,
  sittingId: string,
  standings: Standings | undefined,
): Question[] | undefined {
  const { answers } = progress.sitting;
  // Begun before there were typed questions, it ends as it began.
  const isEarlier = answers.length > 0 && answers[0]?.kind !== 'typed';
  const fixed =
    lesson.questions ?? (isEarlier ? { seed: sittingId, version: 0 as const, hasSentences: false } : null);
  const loaded = useDownload(async () => (fixed ? checkOf(parts, fixed) : loadItems(parts)), [fixed?.seed]);
  return useMemo(
    () =>
      !loaded || Array.isArray(loaded)
        ? loaded
        : standings && practiceCheckOf(parts, loaded, sittingId, recencyOf(standings, answers)),
    [loaded, sittingId, standings, answers.length],
  );
}
