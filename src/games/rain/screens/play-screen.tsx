import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { OtherGames } from '../../../play/notices';
import { Onward } from '../../../play/onward';
import type { Run } from '../../../play/run';
import { lateBank, lateExplanations } from '../../../ui/late-words';
import { useLate } from '../../../ui/lazy';
import type { Exit } from '../../../ui/top-bar';
import { labelsOf } from '../../../words/bank/labels';
import type { Bank } from '../../../words/bank/types';
import type { Rain } from '../game';
import { earnsSummary, leadsStraightOn, type ModeInPlay, stateAfter } from '../modes';
import { atPace, hasFlooded, isOpening, pointsOf, sightOf, startLevel, type State } from '../rules/rules';
import { FULL_BUCKET, MEANING_TICKS } from '../rules/tuning';
import { openingBank } from '../words';
import { type LevelExtras, LevelFrame } from './level-frame';
import { levelKit } from './spill-note';
import { StartPanel } from './start-panel';

interface PlayScreenProps extends ModeInPlay, LevelExtras {
  /** On the start screen. */
  controls: ComponentChildren;
  /** On the summary, beside the button that goes on. */
  again: ComponentChildren;
  /** Given once the next thing is no level. The button after a level then leads there. */
  onContinue?(): void;
  /** Ways out of a level that is too fast, such as another pace. */
  inPause: ComponentChildren;
  back?: Exit;
}

export function PlayScreen(props: PlayScreenProps): VNode {
  const { mode, slot, run, onContinue } = props;
  const { state } = run;
  const { stage, part } = state;
  const phase = run.phase.value;
  // A game that is reopened after its hundredth point goes straight to the summary.
  const [floodsIn, setFloodsIn] = useState<Run<Rain> | undefined>(undefined);
  useLayoutEffect(() => void (phase === 'finale' && hasFlooded(state) && setFloodsIn(run)), [phase]);
  const isWon = state.finishedLevels.at(-1)?.isWon;
  const goesOn = stage.name === 'review' && leadsStraightOn(mode, state);
  const step = phase === 'finale' || goesOn ? 'finale' : floodsIn === run ? 'flood' : stage.name;

  const [isAwaited, setAwaited] = useState(false);
  const opens = !mode.lesson && isOpening(openingBank, state);
  const words = useLate(lateBank, { isNeeded: isAwaited && !opens });
  const needsKit = phase === 'still' && step !== 'ready' && !goesOn;
  const kit = useLate(levelKit, { isNeeded: needsKit });
  useLayoutEffect(() => void (kit && lateExplanations.load()), [kit]);
  // For a moment after another pace is chosen, the standard game still holds the last one's slot.
  const isOwnSlot = slot.id === mode.slotId;
  const bank = isOwnSlot ? (opens ? openingBank : words?.bank) : undefined;

  function started(from: State, dealer: Bank, holdTicks = 0): State {
    return startLevel(dealer, atPace(from, mode.pace), Math.min(from.level, mode.hardestLevel), holdTicks);
  }
  function start(): void {
    setAwaited(!bank);
    if (bank && stage.name === 'ready') void slot.moveTo(started(state, bank));
  }
  useLayoutEffect(() => void (bank && isAwaited && start()), [bank]);
  useLayoutEffect(() => {
    if (!isOwnSlot || state.pace === mode.pace || (stage.name !== 'ready' && phase !== 'paused')) return;
    run.moveTo(atPace(state, mode.pace));
    slot.pause();
  });

  /** In a lesson a win leads straight into the next level, which shows its meaning before any drop falls. */
  async function goOn(): Promise<void> {
    const next = await stateAfter(mode, state);
    // A second press, while the part was being chosen, has nothing left to do.
    if (slot.run.peek()?.state !== state) return;
    await slot.moveTo(mode.levels && isWon && bank ? started(next, bank, MEANING_TICKS) : next);
  }

  useLayoutEffect(() => void (goesOn && phase === 'still' && goOn()), [phase, goesOn]);

  const { water } = sightOf(state);
  const figures = [
    { name: 'Level', value: state.level, outOf: mode.levels },
    { name: 'Bucket', value: water, outOf: FULL_BUCKET, fullness: water / FULL_BUCKET },
    { name: 'Total', value: pointsOf(state) },
  ];
  const onward = !isWon ? 'Try again' : earnsSummary(mode, state) ? 'See summary' : 'Next level';
  return (
    <LevelFrame
      {...props}
      {...{ sightOf, figures }}
      prompt={part}
      title={mode.title}
      step={`${kit || step === 'ready' || run.isPlaying ? step : 'waiting'} level-${state.level}`}
    >
      {step === 'ready' && (
        <StartPanel
          eyebrow={`${mode.title} · Level ${state.level}`}
          heading={[`Catch words with the ${part.kind} meaning`, `“${part.meaning}”`]}
          button="Make It Rain"
          advice={
            isAwaited
              ? 'The clouds are gathering…'
              : `Hold ${FULL_BUCKET} drops to win. A wrong word spills one.`
          }
          pace={state.pace}
          onStart={start}
        >
          {props.controls}
          <OtherGames slot={slot} />
        </StartPanel>
      )}
      {step === 'finale' && isWon && (
        <p class="rain-banner rain-full">
          Bucket full!
          {goesOn && (
            <small role="alert">
              <span aria-hidden="true">⭐</span> <span translate={false}>{labelsOf(part)}</span> means “
              {part.meaning}”
            </small>
          )}
        </p>
      )}
      {needsKit && !kit && (
        <p class="rain-banner rain-full" role="status">
          Loading…
        </p>
      )}
      {step === 'flood' && kit && (
        <kit.Flood points={pointsOf(state)} onDone={() => setFloodsIn(undefined)} />
      )}
      {stage.name === 'review' && step === 'review' && kit && (
        <kit.ReviewPanel
          state={state}
          play={stage.play}
          placing={run.ending.value}
          onward={onContinue ? 'Continue' : onward}
          onGoOn={onContinue ?? goOn}
        />
      )}
      {step === 'summary' && kit && (
        <kit.Summary mode={mode} state={state}>
          <Onward
            label={onContinue ? 'Continue' : 'Keep playing'}
            about="rain-cleared"
            onGoOn={onContinue ?? goOn}
          >
            {props.again}
          </Onward>
        </kit.Summary>
      )}
    </LevelFrame>
  );
}
