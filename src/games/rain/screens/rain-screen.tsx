// The games without end: the standard one, and the same on a teacher's list.
import type { VNode } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { counted } from '../../../core/text';
import type { Pace } from '../../../learning/lesson';
import { useOptions } from '../../../play/hooks';
import { NewGameButton } from '../../../play/notices';
import { LoadingScreen } from '../../../ui/lazy';
import { PaceChoice } from '../../../ui/pace-choice';
import { GUIDE, NO_GUIDE } from '../../guide';
import type { ListProps } from '../../listing';
import { LIST_SLOTS } from '../game';
import { type ModeInPlay, restart, standardMode, useMode } from '../modes';
import { OPTIONS } from '../options';
import { pointsOf } from '../rules/rules';
import { PlayScreen } from './play-screen';

interface EndlessProps extends ModeInPlay {
  onPace(pace: Pace): void;
  back?: string;
  owner?: ListProps['owner'];
}

function EndlessGame(props: EndlessProps): VNode {
  const { mode, slot, run, onPace, owner } = props;
  const { Doors } = useContext(GUIDE);
  const points = pointsOf({ ...run.state, stage: { name: 'ready' } });
  const again = (
    <NewGameButton
      warning={`This one ends at ${counted(points, 'point')}${mode.lesson ? '' : ', and its score is kept'}.`}
      confirm="Start at level 1"
      onConfirm={() => restart(props)}
    />
  );
  // Another pace's game may open on another screen, which would take the focus from a player who is still choosing.
  const isChoosingByKeys = useRef(false);
  function choose(pace: Pace): void {
    isChoosingByKeys.current = !!document.querySelector('.choice :focus-visible');
    onPace(pace);
  }
  useLayoutEffect(() => {
    if (isChoosingByKeys.current) document.querySelector<HTMLElement>('.choice :checked')?.focus();
  }, [slot]);
  const controls = (label: string, hasBegun: boolean): VNode => (
    <>
      <PaceChoice label={label} paces={mode.lesson?.paces} pace={mode.pace} onChange={choose} />
      <div class="row rain-places">
        <Doors />
        {hasBegun && again}
      </div>
      {owner}
    </>
  );
  return (
    <PlayScreen
      {...props}
      again={again}
      controls={controls('Pace', run.state.finishedLevels.length > 0)}
      inPause={controls(mode.lesson ? 'Pace' : 'Pace (each keeps its own game)', true)}
    />
  );
}

function SavedGame({ pace, ...props }: Pick<EndlessProps, 'onPace' | 'back'> & { pace: Pace }): VNode {
  const game = useMode(standardMode(pace));
  return game ? <EndlessGame {...game} {...props} /> : <LoadingScreen />;
}

/** `exit` is the way out of Rain. The one-file game has none. */
export function StandardGame({ exit }: { exit?: string }): VNode | undefined {
  const options = useOptions(OPTIONS);
  return options && <SavedGame pace={options.pace} onPace={(pace) => options.change({ pace })} back={exit} />;
}

/** It enters no top 10, so one game goes on at whatever pace is chosen. */
export function ListGame({ lesson, owner }: ListProps): VNode | undefined {
  const [chosen, onPace] = useState<Pace | undefined>(undefined);
  const { id: slotId, title } = lesson;
  const game = useMode({ ...standardMode(lesson.pace), slots: LIST_SLOTS, slotId, title, lesson });
  if (!game) return;
  const mode = { ...game.mode, pace: chosen ?? game.run.state.pace };
  return (
    <GUIDE.Provider value={NO_GUIDE}>
      <EndlessGame {...game} {...{ mode, onPace, owner }} />
    </GUIDE.Provider>
  );
}

export default function RainScreen(): VNode {
  return <StandardGame exit="#/" />;
}
