import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import falseFriends from 'virtual:false-friends';
import { counted } from '../../../core/text';
import type { Pace } from '../../../learning/lesson';
import { randomSeed } from '../../../platform/ids';
import { type InPlay, useSlot } from '../../../play/hooks';
import { OtherGames } from '../../../play/notices';
import { Onward } from '../../../play/onward';
import { watchResults } from '../../../records/records';
import { lateBank, lateExplanations } from '../../../ui/late-words';
import { useStored } from '../../../ui/use-stored';
import { bank } from '../../../words/bank/bank';
import { Flood } from '../screens/flood';
import { LevelFrame } from '../screens/level-frame';
import { levelKit } from '../screens/spill-note';
import { StartPanel } from '../screens/start-panel';
import type { Landmark } from '../view/landmarks';
import { dealStorm, isLone, type StormParts } from './deal';
import { bestStorms, type Storm, STORM_SLOTS } from './game';
import { atPace, blankStorm, boostOf, newStorm, sightOf, type State, TOP_BOOST } from './rules';
import { StormSummary } from './storm-summary';

interface StormProps extends StormParts, Pick<State, 'contest' | 'day'> {
  title: string;
  pace: Pace;
  landmark?: Landmark;
  /** Wherever play waits to start or to go on. */
  controls: ComponentChildren;
  /** On the start screen and the summary. */
  standing?(pace: Pace): ComponentChildren;
  /** As each wave ends. */
  onWave?(state: State): void;
  onDone(): void;
  onBack(): void;
}

function StormGame(props: StormProps & InPlay<Storm>): VNode {
  const { slot, run, contest, day, title, pace, controls, landmark, standing } = props;
  // Its state changes in place, under the same props.
  void run.changes.value;
  const { state } = run;
  const { waves, finished, play, points } = state;
  const phase = run.phase.value;
  const [hasEbbed, setEbbed] = useState(false);
  const step = !play ? 'ready' : phase !== 'still' ? 'storm' : hasEbbed ? 'summary' : 'flood';
  const table = run.isOver ? state.slowest : pace;
  const readBest = async (): Promise<number | undefined> =>
    (await bestStorms(contest, table, slot.playerId))[0]?.points;
  const best = useStored(readBest, [{ watch: watchResults }], [table, slot]);

  // What explains a wrong catch.
  useLayoutEffect(() => [lateBank, lateExplanations, levelKit].forEach((late) => void late.load()), []);
  useLayoutEffect(() => void (finished.length > 0 && props.onWave?.(state)), [run, finished.length]);
  useLayoutEffect(() => {
    if (phase !== 'paused' || (play?.pace === pace && state.day === day)) return;
    run.moveTo({ ...atPace(state, pace), day });
    slot.pause();
  });

  function start(): void {
    const dealt = dealStorm(bank, falseFriends, props, String(randomSeed()));
    const storm = { ...newStorm(contest, dealt, pace), day };
    setEbbed(false);
    if (run.isOver) slot.begin(storm);
    else void slot.moveTo(storm);
  }

  const wave = Math.min(finished.length + 1, waves.length);
  const boost = boostOf(state);
  const figures = [
    { name: 'Wave', value: wave || '–', outOf: waves.length || undefined },
    { name: 'Boost', value: `×${boost}`, fullness: (boost - 1) / (TOP_BOOST - 1) },
    { name: 'Points', value: points },
  ];
  return (
    <LevelFrame
      {...{ slot, run, title, step, figures, sightOf, landmark }}
      prompt={waves[wave - 1]?.part ?? { kind: 'root', meaning: '' }}
      back={props.onBack}
      inPause={controls}
    >
      {step === 'ready' && (
        <StartPanel
          eyebrow={best ? `${title} · Your best: ${counted(best, 'point')}` : title}
          heading={
            isLone(props)
              ? ['One meaning, and', 'faster drops']
              : ['Watch out! The meaning', 'keeps changing']
          }
          button="Start the Storm"
          advice="Streaks boost your points. False friends only look right!"
          pace={pace}
          onStart={start}
        >
          {controls}
          {standing?.(pace)}
          <OtherGames slot={slot} />
        </StartPanel>
      )}
      {step === 'flood' && <Flood points={points} button="Skip" onDone={() => setEbbed(true)} />}
      {step === 'summary' && (
        <StormSummary state={state} best={best} placing={run.ending.value}>
          <Onward about="rain-cleared" onGoOn={props.onDone}>
            <button class="button" onClick={start}>
              Play again
            </button>
          </Onward>
          {standing?.(table)}
        </StormSummary>
      )}
    </LevelFrame>
  );
}

export function StormScreen(props: StormProps): VNode | undefined {
  const { contest } = props;
  const slot = useSlot(STORM_SLOTS, { id: contest, firstGame: async () => blankStorm(contest) });
  const run = slot?.run.value;
  return slot && run && <StormGame {...props} {...{ slot, run }} />;
}
