import type { VNode } from 'preact';
import { counted } from '../../../core/text';
import { Choice } from '../../../ui/choice';
import { PACE_OPTIONS } from '../../../words/paces';
import type { Course } from '../course';
import { pointsOf } from '../rules/rules';
import { PlayScreen } from './play-screen';
import { RestartButton } from './restart-button';
import { useGame } from './use-game';
import type { PreferencesInHand } from './use-preferences';

/** Rain's own screens, by the address after `#/rain/`. */
export type Place = '' | 'practice' | 'roots';

interface OpenGameProps {
  course: Course;
  preferences: PreferencesInHand;
  back?: string;
  goTo(place: Place): void;
}

/** A game without end, at a pace of the player's choosing: the standard game, or Practice. */
export function OpenGame({ course, preferences, back, goTo }: OpenGameProps): VNode | null {
  const hand = useGame(course);
  if (!hand) return null;
  const { game } = hand;
  const restart = (
    <RestartButton
      warning={`This one ends at ${counted(pointsOf(game), 'point')}, and its score is kept.`}
      onRestart={hand.restart}
    />
  );
  const options = (
    <>
      <Choice
        label="Pace"
        options={PACE_OPTIONS}
        value={preferences.pace}
        onChange={(pace) => preferences.change({ pace })}
      />
      <div class="row rain-places">
        <button class="button" onClick={() => goTo(course.isRanked ? 'practice' : '')}>
          {course.isRanked ? 'Practice' : 'Full game'}
        </button>
        <button class="button" onClick={() => goTo('roots')}>
          My roots
        </button>
        {game.attempts.length > 0 && restart}
      </div>
    </>
  );
  const ending = (
    <div class="row centred">
      <button class="button primary" data-focus aria-describedby="rain-cleared" onClick={hand.goOn}>
        Keep playing
      </button>
      {restart}
    </div>
  );
  return <PlayScreen hand={hand} preferences={preferences} back={back} options={options} ending={ending} />;
}
