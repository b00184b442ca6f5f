import type { PlayerOptions } from '../../play/hooks';
import type { Part } from '../../words/bank/types';
import type { Standings } from '../../learning/stars/standings';
import type { RainOptions } from '../../games/rain/options';

/** What each of the Journey's screens is given. */
export interface JourneyProps {
  standings: Standings;
  options: PlayerOptions<RainOptions>;
  /** To the address after `#/rain/`. */
  goTo(place: string): void;
  /** Opens the review with a level on this part. */
  practice(part: Part): void;
}
