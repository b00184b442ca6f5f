import type { Pace } from '../../learning/lesson';
import type { Part } from '../../words/bank/types';
import type { Journal } from './plan';

/** What each of the Journey's screens is given. */
export interface JourneyProps {
  journal: Journal;
  /** Until she chooses one in a lesson: that of her standard game. */
  pace: Pace;
  /** To the address after `#/rain/`. */
  goTo(place: string): void;
  /** Opens a level on this part. */
  practice(part: Part): void;
}
