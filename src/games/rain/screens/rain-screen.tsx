import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { counted } from '../../../core/text';
import { type PlayerOptions, useOptions } from '../../../play/hooks';
import { NewGameButton } from '../../../play/notices';
import { Choice } from '../../../ui/choice';
import { PACE_OPTIONS } from '../../../learning/paces';
import { GUIDE } from '../../guide';
import { goOn, restart, standardMode, useMode } from '../modes';
import { OPTIONS, type RainOptions } from '../options';
import { pointsOf } from '../rules/rules';
import { PlayScreen } from './play-screen';

/** A game without end, at a pace of the player's choosing. */
function EndlessGame({
  options,
  exit,
}: {
  options: PlayerOptions<RainOptions>;
  exit?: string;
}): VNode | undefined {
  const { Doors } = useContext(GUIDE);
  const mode = standardMode(options.pace);
  const slot = useMode(mode);
  const run = slot?.run.value;
  if (!slot || !run) return;
  const { state } = run;
  const newGame = (
    <NewGameButton
      warning={`This one ends at ${counted(pointsOf({ ...state, stage: { name: 'ready' } }), 'point')}, and its score is kept.`}
      confirm="Start at level 1"
      onConfirm={() => restart(mode, slot)}
    />
  );
  const paceChoice = (label: string): VNode => (
    <Choice
      label={label}
      options={PACE_OPTIONS}
      value={options.pace}
      onChange={(pace) => options.change({ pace })}
    />
  );
  const waysOut = (
    <>
      {paceChoice('Pace (each keeps its own game)')}
      {newGame}
      <div class="row rain-places">
        <Doors />
      </div>
    </>
  );
  const controls = (
    <>
      {paceChoice('Pace')}
      <div class="row rain-places">
        <Doors />
        {state.finishedLevels.length > 0 && newGame}
      </div>
    </>
  );
  const ending = (
    <div class="row centered">
      <button
        class="button primary"
        data-focus
        aria-describedby="rain-cleared"
        onClick={() => goOn(mode, slot, state)}
      >
        Keep playing
      </button>
      {newGame}
    </div>
  );
  return <PlayScreen {...{ mode, slot, run, options, controls, ending, waysOut }} back={exit} />;
}

/** `exit` is the way out of Rain. The one-file game has none. */
export function StandardGame({ exit }: { exit?: string }): VNode | undefined {
  const options = useOptions(OPTIONS);
  return options && <EndlessGame options={options} exit={exit} />;
}

export default function RainScreen(): VNode {
  return <StandardGame exit="#/" />;
}
