import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../../../core/rules';
import { isDone } from '../../../../learning/lesson';
import { randomSeed } from '../../../../platform/ids';
import { stopSpeaking } from '../../../../platform/speech';
import { useSlot } from '../../../../play/hooks';
import { OtherGames, PauseDialog, SlotNotice } from '../../../../play/notices';
import type { Run } from '../../../../play/run';
import type { Slot } from '../../../../play/slot';
import { Screen } from '../../../../ui/screen';
import { ExitButton, TopBar } from '../../../../ui/top-bar';
import type { StepProps } from '../../../step';
import { buildCount } from '../rules/words';
import { type Build, BUILD_SLOTS } from '../game';
import { spell } from '../../../../words/bank/sums';
import { builtCount, goOn, isPlaying, newGame, puzzleIn, skipTo } from '../rules/rules';
import { ReadAloud } from '../../../../ui/read-aloud';
import { describeBuilt } from '../feedback';
import { Blueprint } from './blueprint';
import { BuildField } from './build-field';
import { BuiltPanel, EndPanel, StartPanel } from './panels';
import '../../screens/rain.css';
import '../../screens/start-panel.css';
import './build.css';

/** Parts with no word to build have nothing to do here. */
export function BuildStep(props: StepProps): VNode | undefined {
  const isEmpty = useMemo(() => buildCount(props.parts) === 0, []);
  useLayoutEffect(() => {
    if (!isEmpty) return;
    props.onProgress({ done: 0, total: 0 });
    props.onDone();
  }, []);
  return isEmpty ? undefined : <SavedBuild {...props} />;
}

function SavedBuild(props: StepProps): VNode | undefined {
  const { lesson, parts, pace } = props;
  const slot = useSlot(BUILD_SLOTS, {
    id: lesson.id,
    firstGame: () => Promise.resolve(newGame(parts, String(randomSeed()), pace)),
  });
  const run = slot?.run.value;
  const [isReplay] = useState(isDone(props.reached));
  return slot && run && <BuildScreen key={run.key} {...props} {...{ slot, run, isReplay }} />;
}

interface BuildScreenProps extends StepProps {
  slot: Slot<Build>;
  run: Run<Build>;
  /** She came back to it by choice, and so is offered more words at the end. */
  isReplay: boolean;
}

function BuildScreen({ slot, run, isReplay, ...props }: BuildScreenProps): VNode {
  const { lesson, pace, reached, controls, onBack } = props;
  const { title } = lesson;
  void run.changes.value;
  const [hasStarted, setStarted] = useState(false);
  const state = hasStarted || isDone(reached) ? run.state : skipTo(run.state, reached?.done ?? 0);
  const step = hasStarted ? state.stage : 'ready';
  const isInPlay = hasStarted && isPlaying(state);
  const isPaused = isInPlay && run.phase.value === 'paused';
  const total = state.puzzles.length;
  useLayoutEffect(() => stopSpeaking, [step]);
  // Also when a built word is taken up again, as the page may have closed before it was reported.
  useLayoutEffect(() => {
    if (step === 'done' && !isReplay) props.onDone();
    if (step !== 'built') return;
    props.onProgress({ done: builtCount(state), total, seconds: Math.round(state.tick / TICKS_PER_SECOND) });
  }, [step]);

  function start(): void {
    setStarted(true);
    if (state.stage === 'ready') void slot.moveTo(goOn(state, pace));
    else slot.resume();
  }
  function buildMore(): void {
    const stale = state.puzzles.map(({ sum }) => spell(sum));
    slot.begin(newGame(props.parts, String(randomSeed()), pace, stale));
  }

  return (
    <Screen
      title={`Build: ${title}`}
      class={`game rain build build-${step}`}
      step={`${isInPlay || step}/${isPaused}/${state.pace}`}
    >
      <h1 class="visually-hidden">Build: {title}</h1>
      <TopBar back={onBack} onPause={isInPlay ? slot.pause : undefined}>
        <div class="build-progress" role="img" aria-label={`${builtCount(state)} of ${total} words built`}>
          {state.puzzles.map((_, index) => (
            <span
              key={index}
              class={index < builtCount(state) ? 'built' : index === state.index ? 'next' : ''}
            />
          ))}
        </div>
      </TopBar>
      {!isPaused && <SlotNotice slot={slot} />}
      <Blueprint key={state.index} state={{ ...state }} />
      <div class="stage">
        <BuildField {...{ slot, run, lesson, pace, isPaused }} />
        {step === 'built' && <BuiltPanel puzzle={puzzleIn(state)} />}
      </div>
      {step === 'ready' && (
        <StartPanel {...{ title, pace, state }} onStart={start}>
          {controls}
          <OtherGames slot={slot} />
        </StartPanel>
      )}
      {step === 'done' && isReplay && (
        <EndPanel puzzles={state.puzzles} onDone={props.onDone} onMore={buildMore} />
      )}
      {isPaused && (
        <PauseDialog slot={slot}>
          <ReadAloud text={step === 'built' ? describeBuilt(state) : puzzleIn(state).definition} />
          {controls}
          <ExitButton to={onBack}>Save and leave</ExitButton>
        </PauseDialog>
      )}
    </Screen>
  );
}
