import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted } from '../../../core/text';
import type { PlayerOptions } from '../../../play/hooks';
import { NewGameButton } from '../../../play/notices';
import { Choice } from '../../../ui/choice';
import { PACE_OPTIONS } from '../../../learning/paces';
import { type Mode, goOn, restart, useMode } from '../modes';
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
export function EndlessGame({ mode, options, goTo, exit }: PlaceProps & { mode: Mode }): VNode | undefined {
  const slot = useMode(mode);
  const run = slot?.run.value;
  const levelsAtOpening = useMemo(() => run?.state.finishedLevels.length, [run]);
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
  // Wherever a saved game opens, as the menu may have said that parts are due.
  const journey = <JourneyButton onClick={() => goTo('journey')} />;
  const isAsOpened = state.finishedLevels.length === levelsAtOpening;
  const waysOut = (
    <>
      {paceChoice('Pace (each keeps its own game)')}
      {newGame}
      {journey}
    </>
  );
  const controls = (
    <>
      {paceChoice('Pace')}
      <div class="row rain-places">
        {journey}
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
      {isAsOpened && journey}
    </div>
  );
  return (
    <PlayScreen
      {...{ mode, slot, run, options, controls, ending, waysOut }}
      back={exit}
      inReview={isAsOpened && journey}
    />
  );
}
