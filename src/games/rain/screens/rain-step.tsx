import type { ComponentProps, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isShortcut } from '../../../platform/keyboard';
import { announce } from '../../../ui/announce';
import { describeCard, MeetCard } from '../../../course/meet/meet-card';
import type { Pace } from '../../../learning/lesson';
import { tallyOf } from '../rules/review';
import { atPace, type State, wonLevels } from '../rules/rules';
import type { ProgressInHand } from '../../../course/progress';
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

interface RainStepProps extends Omit<ComponentProps<typeof PlayScreen>, 'help'> {
  work: ProgressInHand;
  /** It may change in mid-level. */
  pace: Pace;
}

/** Rain as a way to learn: after three spills the part can be seen again, and the work records it. */
export function RainStep({ work, pace, ...props }: RainStepProps): VNode {
  const { mode, slot, run } = props;
  const { state } = run;
  const { id } = state.part;
  const stage = state.stage.name;
  const isPaused = run.phase.value === 'paused';
  const mayAsk = spillsOf(state) >= SPILLS_FOR_A_HINT;
  const [isShown, setShown] = useState(false);
  const cleared = wonLevels(state).length;

  useLayoutEffect(() => {
    if (state.pace === pace || (stage !== 'ready' && !isPaused)) return;
    run.moveTo(atPace(state, pace));
    slot.pause();
  });
  useLayoutEffect(() => {
    const progress = mode.levels && cleared > 0 ? { rain: { done: cleared, total: mode.levels } } : {};
    work.note({ progress, paces: stage === 'playing' && !isPaused ? [state.pace] : [] });
  }, [cleared, stage, isPaused]);
  useLayoutEffect(() => {
    if (!isPaused) setShown(false);
    else if (isShown) announce(describeCard(state.part));
  }, [isPaused, isShown]);
  useLayoutEffect(() => {
    if (!mayAsk || isPaused) return;
    const onKey = (event: KeyboardEvent): unknown =>
      event.key.toLowerCase() === 'h' && !isShortcut(event) && show();
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  function show(): void {
    work.note({ hints: { [id]: (work.hints[id] ?? 0) + 1 } });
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
    inPause: isShown ? <MeetCard part={state.part} /> : ask(),
    tellsMeaning: isShown,
  };
  return <PlayScreen {...props} help={mayAsk ? help : undefined} />;
}
