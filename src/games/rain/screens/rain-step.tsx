import type { VNode } from 'preact';
import { useContext, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { isShortcut } from '../../../platform/keyboard';
import { type PlayerOptions, useOptions } from '../../../play/hooks';
import type { Run } from '../../../play/run';
import type { Slot } from '../../../play/slot';
import { GUIDE } from '../../guide';
import type { StepProps } from '../../step';
import type { Rain } from '../game';
import { earnsSummary, goOn, lessonMode, type Mode, restart, useMode } from '../modes';
import { OPTIONS, type RainOptions } from '../options';
import { tallyOf } from '../rules/review';
import { atPace, nextLevel, reportOf, type State } from '../rules/rules';
import { PlayScreen } from './play-screen';
import './rain-step.css';

const SPILLS_FOR_A_HINT = 3;

/** On the part in play, counting the tries at it that were lost. */
function spillsOf({ stage, part, finishedLevels }: State): number {
  const sinceLastWin = finishedLevels.slice(finishedLevels.map(({ isWon }) => isWon).lastIndexOf(true) + 1);
  const earlier = sinceLastWin.filter((level) => level.part.id === part.id);
  return stage.name === 'playing'
    ? earlier.reduce((sum, { wrong }) => sum + wrong, tallyOf(stage.play).wrong)
    : 0;
}

type WithOptions = StepProps & { options: PlayerOptions<RainOptions> };

/** Rain as a way to learn: after three spills the part can be seen again. */
function Levels(props: WithOptions & { mode: Mode; slot: Slot<Rain>; run: Run<Rain> }): VNode {
  const { lesson, pace, controls, options, mode, slot, run } = props;
  const { Hint } = useContext(GUIDE);
  const { state } = run;
  const stage = state.stage.name;
  const isPaused = run.phase.value === 'paused';
  const mayAsk = spillsOf(state) >= SPILLS_FOR_A_HINT;
  const [isShown, setShown] = useState(false);
  const isCleared = mode.levels !== undefined && earnsSummary(mode, state);
  const wasOpenedCleared = useMemo(() => isCleared, [run]);

  // Practice has one saved game, whichever parts she comes with. A level in play on another is kept beside a new game.
  useLayoutEffect(() => {
    const [first, second] = lesson.parts;
    if (lesson.kind !== 'practice' || !first) return;
    if (!run.isPlaying) run.moveTo(nextLevel(state, first));
    else if (!second && first.id !== state.part.id) void restart(mode, slot, true);
  }, []);
  useLayoutEffect(() => {
    if (state.pace === pace || (stage !== 'ready' && !isPaused)) return;
    run.moveTo(atPace(run.state, pace));
    slot.pause();
  });
  useLayoutEffect(() => {
    if (mode.levels) props.onProgress({ ...reportOf(state), total: mode.levels });
  }, [run, state.finishedLevels.length]);
  useLayoutEffect(() => void (isPaused || setShown(false)), [isPaused]);
  useLayoutEffect(() => {
    if (!mayAsk || isPaused) return;
    const onKey = (event: KeyboardEvent): unknown =>
      event.key.toLowerCase() === 'h' && !isShortcut(event) && show();
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  function show(): void {
    props.onHint(state.part.id);
    setShown(true);
    slot.pause();
  }

  const ask = (className = ''): VNode => (
    <button class={`button ${className}`} aria-keyshortcuts="H" onClick={show}>
      <span aria-hidden="true">💡</span> See the part again
    </button>
  );
  const help = {
    offer: !isPaused && ask(`step-hint at-${state.pace}`),
    inPause: isShown ? <Hint part={state.part} /> : ask(),
    tellsMeaning: isShown,
  };
  const ending = (
    <div class="row centered">
      <button
        class="button primary"
        data-focus
        aria-describedby="rain-cleared"
        onClick={isCleared ? props.onDone : () => goOn(mode, slot, state)}
      >
        {isCleared ? 'Continue' : 'Keep playing'}
      </button>
      {isCleared && lesson.kind === 'unit' && (
        <button class="button" onClick={() => restart(mode, slot)}>
          Play again
        </button>
      )}
    </div>
  );
  return (
    <PlayScreen
      {...{ mode, slot, run, options, controls, ending }}
      waysOut={controls}
      back={props.onBack}
      help={mayAsk ? help : undefined}
      onContinue={isCleared ? props.onDone : undefined}
      showsSummary={wasOpenedCleared}
    />
  );
}

function SavedLevels(props: WithOptions): VNode | undefined {
  const mode = lessonMode(props.lesson, props.pace, props.options.pace);
  const slot = useMode(mode);
  const run = slot?.run.value;
  return slot && run && <Levels {...props} {...{ mode, slot, run }} />;
}

export function RainStep(props: StepProps): VNode | undefined {
  const options = useOptions(OPTIONS);
  return options && <SavedLevels {...props} options={options} />;
}
