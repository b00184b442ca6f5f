import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { PRACTICE_SLOTS } from '../../games/rain/game';
import type { Lesson } from '../../learning/lesson';
import { partsOf, partsToCatch, partsToPractice } from '../../learning/next';
import { nextStep } from '../../learning/order';
import { saveOf } from '../../records/records';
import { useLoaded } from '../../ui/use-loaded';
import { bank } from '../../words/bank/bank';
import type { Part } from '../../words/bank/types';
import { blankProgress, PROGRESS, useProgress } from '../progress';
import { Runner } from '../runner';
import type { JourneyProps } from './journey-props';
import { practiceLesson, reviewLesson } from './lessons';
import { reviewOf } from './plan';

/** A lesson with no page of its own, which opens where it was left and ends on the map. */
function Straight({ lesson, goTo }: Pick<JourneyProps, 'goTo'> & { lesson: Lesson }): VNode | undefined {
  const progress = useProgress(lesson.id);
  const [asked, setAsked] = useState<string | undefined>(undefined);
  const first = useMemo(() => progress && (nextStep(lesson, progress) ?? lesson.steps.at(-1)), [!progress]);
  const onOpen = (step?: string): void => (step ? setAsked(step) : goTo('journey'));
  return progress && <Runner {...{ lesson, progress, onOpen }} open={asked ?? first} />;
}

/** Today's review, whose parts are fixed as it is first opened. Null if there is none to have. */
async function openReview({ journal, pace }: JourneyProps): Promise<Lesson | null> {
  const { id, parts, sitting } = reviewOf(journal);
  if (sitting) return reviewLesson(id, sitting, pace);
  if (parts.length === 0) return null;
  const toCatch = partsToCatch(partsOf(bank, parts), journal.standings).map((part) => part.id);
  const begun = { ...blankProgress(id), sitting: { attempt: 0, parts, toCatch, answers: [] } };
  return reviewLesson(id, (await saveOf(PROGRESS, id).write(begun)).kept.sitting, pace);
}

/** A finished one opens at its answers for the rest of the day. */
export function ReviewScreen(props: JourneyProps): VNode | undefined {
  const lesson = useLoaded(() => openReview(props), []);
  useLayoutEffect(() => void (lesson === null && props.goTo('journey')), [lesson]);
  return lesson ? <Straight lesson={lesson} goTo={props.goTo} /> : undefined;
}

/** Levels without end, on a part that she picked just now or on her weakest. By its address alone, a review comes first. */
export function PracticeScreen({ picked, ...props }: JourneyProps & { picked?: Part }): VNode | undefined {
  const { journal, pace, goTo } = props;
  const lesson = useLoaded(async () => {
    const [saved] = (await saveOf(PRACTICE_SLOTS, pace).read())?.runs ?? [];
    const { game } = PRACTICE_SLOTS;
    const isMidLevel = saved && game.isPlaying?.(game.save.format.read(saved).state);
    const review = picked || isMidLevel || !reviewOf(journal).isWaiting ? null : await openReview(props);
    return review ?? practiceLesson(picked ? [picked] : partsToPractice(bank, journal.standings), pace);
  }, []);
  return lesson && <Straight lesson={lesson} goTo={goTo} />;
}
