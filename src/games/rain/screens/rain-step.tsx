import type { VNode } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import { isDone, type Pace } from '../../../learning/lesson';
import { isShortcut } from '../../../platform/keyboard';
import { useOptions } from '../../../play/hooks';
import { GUIDE } from '../../guide';
import type { StepProps } from '../../step';
import { LESSON_SLOTS, PRACTICE_SLOTS, UNIT_SLOTS } from '../game';
import { isCleared, type Mode, type ModeInPlay, restart, useMode } from '../modes';
import { OPTIONS } from '../options';
import { tallyOf } from '../rules/review';
import { nextLevel, reportOf, type State } from '../rules/rules';
import { landmarkIn } from '../view/landmarks';
import { PlayScreen } from './play-screen';

const SPILLS_FOR_A_HINT = 3;
/** Levels that are there to teach get only a little quicker, or not at all. */
const HARDEST_LEVELS = { unit: 4, review: 1, practice: 1, assignment: Infinity };

/** Practice is kept under the pace of the standard game, and a unit under its number. */
function lessonMode({ lesson, pace }: StepProps, standardPace: Pace): Mode {
  const { id, kind, title, levels } = lesson;
  const mode = { title, pace, lesson, levels, hardestLevel: HARDEST_LEVELS[kind] };
  if (kind === 'practice') return { ...mode, slots: PRACTICE_SLOTS, slotId: standardPace };
  if (kind === 'unit') return { ...mode, slots: UNIT_SLOTS, slotId: id.replace('unit-', '') };
  return { ...mode, slots: LESSON_SLOTS, slotId: id };
}

/** On the part in play, counting the tries at it that were lost. */
function spillsOf({ stage, part, finishedLevels }: State): number {
  const sinceLastWin = finishedLevels.slice(finishedLevels.map(({ isWon }) => isWon).lastIndexOf(true) + 1);
  const earlier = sinceLastWin.filter((level) => level.part.id === part.id);
  return stage.name === 'playing'
    ? earlier.reduce((sum, { wrong }) => sum + wrong, tallyOf(stage.play).wrong)
    : 0;
}

/** Rain as a way to learn: after three spills the part can be seen again. */
function Levels(props: StepProps & ModeInPlay): VNode {
  const { lesson, reached, controls, mode, slot, run } = props;
  const { Hint } = useContext(GUIDE);
  const { state } = run;
  const isPaused = run.phase.value === 'paused';
  const mayAsk = spillsOf(state) >= SPILLS_FOR_A_HINT;
  const [isShown, setShown] = useState(false);

  // Practice has one saved game, whichever parts she comes with. A level in play on another is kept beside a new game.
  useLayoutEffect(() => {
    const [first, second] = lesson.parts;
    if (lesson.kind !== 'practice' || !first) return;
    if (!run.isPlaying) run.moveTo(nextLevel(state, first));
    else if (!second && first.id !== state.part.id) void restart(props, true);
  }, []);
  useLayoutEffect(() => {
    const report = reportOf(state);
    const done = Math.max(report.done, reached?.done ?? 0);
    if (mode.levels) props.onProgress({ ...report, done, total: mode.levels });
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

  const ask = mayAsk && !isShown && (
    <button class="button rain-hint" aria-keyshortcuts="H" onClick={show}>
      <span aria-hidden="true">💡</span> <span>See the part again</span>
    </button>
  );
  const again = lesson.kind === 'unit' && (
    <button class="button" onClick={() => restart(props)}>
      Play again
    </button>
  );
  return (
    <PlayScreen
      {...{ mode, slot, run, controls, again }}
      back={props.onBack}
      inPause={[ask, controls]}
      offer={!isPaused && ask}
      hint={isShown && <Hint part={state.part} />}
      landmark={landmarkIn(lesson)}
      onContinue={isCleared(mode, state) ? props.onDone : undefined}
    />
  );
}

function SavedLevels(props: StepProps & { standardPace: Pace }): VNode | undefined {
  const { lesson, reached } = props;
  // A finished unit can be played again from its start.
  const isReplay = lesson.kind === 'unit' && isDone(reached);
  const game = useMode(lessonMode(props, props.standardPace), isReplay ? 0 : reached?.done);
  return game && <Levels {...props} {...game} />;
}

export function RainStep(props: StepProps): VNode | undefined {
  const options = useOptions(OPTIONS);
  return options && <SavedLevels {...props} standardPace={options.pace} />;
}
