import type { VNode } from 'preact';
import { counted } from '../../../core/text';
import type { PlayerOptions } from '../../../play/hooks';
import { NewGameButton } from '../../../play/notices';
import { Choice } from '../../../ui/choice';
import { PACE_OPTIONS } from '../../../words/paces';
import { type Course, goOn, restart, useCourse } from '../course';
import type { RainOptions } from '../options';
import { pointsOf } from '../rules/rules';
import { JourneyButton } from './journey-button';
import { PlayScreen } from './play-screen';

export interface PlaceProps {
  options: PlayerOptions<RainOptions>;
  /** To the address after `#/rain/`. */
  goTo(place: string): void;
  /** The way out of Rain. The one-file game has none. */
  exit?: string;
}

/** A game without end, at a pace of the player's choosing. */
export function EndlessGame({
  course,
  options,
  goTo,
  exit,
}: PlaceProps & { course: Course }): VNode | undefined {
  const slot = useCourse(course);
  const run = slot?.run.value;
  if (!slot || !run) return;
  const { state } = run;
  const newGame = (
    <NewGameButton
      warning={`This one ends at ${counted(pointsOf({ ...state, stage: { name: 'ready' } }), 'point')}, and its score is kept.`}
      confirm="Start at level 1"
      onConfirm={() => restart(course, slot)}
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
    </>
  );
  const controls = (
    <>
      {paceChoice('Pace')}
      <div class="row rain-places">
        <JourneyButton onClick={() => goTo('journey')} />
        {state.finishedLevels.length > 0 && newGame}
      </div>
    </>
  );
  const ending = (
    <div class="row centred">
      <button
        class="button primary"
        data-focus
        aria-describedby="rain-cleared"
        onClick={() => goOn(course, slot, state)}
      >
        Keep playing
      </button>
      {newGame}
    </div>
  );
  return <PlayScreen {...{ course, slot, run, options, controls, ending, waysOut }} back={exit} />;
}
