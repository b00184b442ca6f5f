import type { VNode } from 'preact';
import { addressInJourney } from '../course/places';
import { areRecordsOpen, currentPlayer } from '../records/records';
import { lazy } from '../ui/lazy';
import './journey-cabinet.css';

const Poster = lazy(async () => (await import('../course/journey/poster')).Poster, { isExtra: true });

/** The first machine on the menu. Its sign leads to the map, and its button to the next thing to play. */
export function JourneyCabinet({ hasFocus }: { hasFocus: boolean }): VNode {
  return (
    <div class="journey-cabinet">
      <h2>
        <a href={addressInJourney('journey')} data-focus={hasFocus || undefined}>
          Journey
        </a>
      </h2>
      {areRecordsOpen() && <Poster key={currentPlayer().id} />}
    </div>
  );
}
