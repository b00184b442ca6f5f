import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { counted } from '../../core/text';
import { newId } from '../../platform/ids';
import type { Slot } from '../../play/slot';
import { readStandings } from '../stars/read-standings';
import { Star } from '../stars/stars';
import { bank } from '../../words/bank/bank';
import type { Part } from '../../words/bank/types';
import type { Pace } from '../../learning/lesson';
import { describeNextStar } from '../../learning/stars/standings';
import { type Mode, goOn, setUp, useMode } from '../../games/rain/modes';
import { PRACTICE_SLOTS, type Rain } from '../../games/rain/game';
import { partsOf, partsToCatch, partsToReview, partToPractice, reviewOpening } from '../../learning/next';
import { nextLevel } from '../../games/rain/rules/rules';
import { useProgress, type ProgressInHand } from '../progress';
import { CheckStep } from '../check/check-step';
import { PaceChoice } from '../../ui/pace-choice';
import { RainStep } from '../../games/rain/screens/rain-step';
import { StepFrame } from '../step-frame';
import type { JourneyProps } from './journey-props';

/** A part that is not due rests for this many levels, so that it is never asked just after being shown. */
const RESTING_LEVELS = 3;

function reviewMode(pace: Pace): Mode {
  return {
    title: 'Review',
    slots: PRACTICE_SLOTS,
    slotId: pace,
    pace,
    hardestLevel: 1,
    async choosePart(seed, state) {
      const resting = state?.finishedLevels.slice(-RESTING_LEVELS).map(({ part }) => part.id) ?? [];
      return partToPractice(bank, await readStandings(), resting, seed);
    },
  };
}

/** The saved game takes the part for its next level. If it is in mid-level on another, it is kept beside a new one. */
async function playNext(mode: Mode, slot: Slot<Rain>, part: Part): Promise<void> {
  const run = slot.run.peek();
  if (run && !run.isPlaying) return slot.moveTo(nextLevel(run.state, part));
  if (run?.state.part.id === part.id) return;
  const id = newId();
  slot.begin(await setUp(mode, id, part), { id, kept: true });
}

function isUnfinished({ sitting: { parts, answers } }: ProgressInHand): boolean {
  return answers.length > 0 && answers.length < 2 * parts.length;
}

function ReviewCheck({ work, standings, goTo }: JourneyProps & { work: ProgressInHand }): VNode {
  const [isStarted, setStarted] = useState(false);
  const leave = (): void => goTo('journey');
  const parts =
    isStarted || isUnfinished(work) ? partsOf(bank, work.sitting.parts) : partsToReview(bank, standings);
  if (isStarted) return <CheckStep title="Review" parts={parts} work={work} onBack={leave} onDone={leave} />;

  function start(): void {
    if (parts.length === 0) return leave();
    const sitting = { round: work.sitting.round + 1, parts: parts.map(({ id }) => id), answers: [] };
    if (!isUnfinished(work)) work.note({ sitting });
    setStarted(true);
  }
  return (
    <StepFrame title="Review" step="start" unit={parts[0]?.unit} back={leave}>
      <div class="panel stack centered step-panel step-narrow review-start">
        <p aria-hidden="true">
          <Star />
        </p>
        <h2 id="review-count">
          Do you still know {parts.length === 1 ? 'this part' : `these ${parts.length} parts`}?
        </h2>
        <p>
          {counted(2 * parts.length, 'question')}, and no clock. Both right on a part earns its second star,
          and both right again on a later day its third.
        </p>
        <button class="button primary" data-focus aria-describedby="review-count" onClick={start}>
          {isUnfinished(work) ? 'Go on with the Check' : 'Start the Check'}
        </button>
      </div>
    </StepFrame>
  );
}

interface ReviewScreenProps extends JourneyProps {
  /** A part that she chose to practice just now. */
  picked: Part | undefined;
  onTaken(): void;
  /** She came by the address, and not by a button that promised what is due. */
  cameByAddress: boolean;
}

/** A level for each due part that needs one, and then a check of them all. With nothing due, levels without end. */
export function ReviewScreen({
  picked,
  onTaken,
  cameByAddress,
  ...journey
}: ReviewScreenProps): VNode | undefined {
  const { standings, options, goTo } = journey;
  const mode = reviewMode(options.pace);
  const slot = useMode(mode);
  const work = useProgress('review');
  const [room, setRoom] = useState<'rain' | 'check' | undefined>(undefined);
  const run = slot?.run.value;
  const toCatch = partsToCatch(bank, standings);
  const dueCount = partsToReview(bank, standings).length;
  const isCheckAfter = (played?: Part): boolean =>
    work !== undefined &&
    (isUnfinished(work) || (dueCount > 0 && toCatch.every(({ id }) => id === played?.id)));

  const wanted = useRef(picked);
  useLayoutEffect(onTaken, []);
  useLayoutEffect(() => {
    if (!slot || !run || !work) return;
    const inPlay = run.isPlaying ? run.state.part : undefined;
    const play = (part: Part): void => void playNext(mode, slot, part).then(() => setRoom('rain'));
    if (wanted.current) return play(wanted.current);
    if (inPlay && cameByAddress) return setRoom('rain');
    const opening = isUnfinished(work) ? 'check' : reviewOpening(bank, standings, inPlay);
    if (typeof opening === 'string') return setRoom(opening === 'check' ? 'check' : 'rain');
    if (inPlay) return play(opening);
    // Opening a review stores nothing.
    run.moveTo(nextLevel(run.state, opening));
    setRoom('rain');
  }, [slot, work === undefined]);
  if (!slot || !run || !work || !room) return;
  if (room === 'check') return <ReviewCheck {...journey} work={work} />;

  const { state } = run;
  const standing = standings.get(state.part.id);
  // Each pace has a game of its own, which takes over this part.
  function changePace(pace: Pace): void {
    wanted.current = state.part;
    options.change({ pace });
  }
  const paceChoice = <PaceChoice pace={options.pace} onChange={changePace} />;
  const note = `${standing?.isDue ? 'This one is due. ' : dueCount === 0 ? 'Nothing is due today. ' : ''}${describeNextStar(standing)}`;
  return (
    <RainStep
      {...{ mode, slot, run, options, work }}
      pace={state.pace}
      waysOut={paceChoice}
      back={() => goTo('journey')}
      onContinue={isCheckAfter(state.part) ? () => setRoom('check') : undefined}
      controls={
        <>
          {paceChoice}
          <p key={note} class="quiet centered">
            {note}
          </p>
        </>
      }
      ending={
        <button class="button primary" data-focus onClick={() => goOn(mode, slot, state)}>
          Keep playing
        </button>
      }
    />
  );
}
