import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../core/text';
import { Choice } from '../../../ui/choice';
import { Dialog } from '../../../ui/dialog';
import type { Course } from '../course';
import { pointsOf } from '../rules/game';
import { GameView } from './game-view';
import { useGame } from './use-game';
import type { PreferencesInHand } from './use-preferences';

/** Rain's own screens, by the address after `#/rain/`. */
export type Place = '' | 'practice' | 'roots';

const PACES = [
  ['standard', 'Standard'],
  ['gentle', 'Gentle'],
  ['untimed', 'Untimed'],
] as const;

interface OpenGameProps {
  course: Course;
  preferences: PreferencesInHand;
  back?: string;
  goTo(place: Place): void;
}

/** A game without end, at a pace of the player's choosing: the standard game, or Practice. */
export function OpenGame({ course, preferences, back, goTo }: OpenGameProps): VNode | null {
  const hand = useGame(course);
  const [isAsking, setAsking] = useState(false);
  if (!hand) return null;
  const { game } = hand;
  function restart(): void {
    setAsking(false);
    hand?.restart();
  }
  const options = (
    <>
      <Choice
        label="Pace"
        options={PACES}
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
        {game.attempts.length > 0 && (
          <button class="button" onClick={() => setAsking(true)}>
            New game
          </button>
        )}
      </div>
      {isAsking && (
        <Dialog title="Start a new game?" onClose={() => setAsking(false)}>
          <p>This one ends at {counted(pointsOf(game), 'point')}, and its score is kept.</p>
          <button class="button primary" onClick={restart}>
            Start at level 1
          </button>
          <button class="button" data-focus onClick={() => setAsking(false)}>
            Keep this game
          </button>
        </Dialog>
      )}
    </>
  );
  const ending = (
    <div class="row centred">
      <button class="button primary" data-focus aria-describedby="rain-cleared" onClick={hand.goOn}>
        Keep playing
      </button>
      <button class="button" onClick={restart}>
        New game
      </button>
    </div>
  );
  return <GameView hand={hand} preferences={preferences} back={back} options={options} ending={ending} />;
}
