// What the menu shows of the Journey. It downloads after the first paint, into a cabinet that keeps its size.
import type { VNode } from 'preact';
import units from 'virtual:units';
import { counted } from '../../core/text';
import { nextSkin } from '../../games/rain/looks/catalog';
import { Portrait } from '../../games/rain/looks/portrait';
import { useLook } from '../../games/rain/looks/use-look';
import { countStars, MOST_STARS } from '../../learning/stars/standings';
import { StarCount } from '../../ui/stars';
import { addressInJourney } from '../places';
import { District } from './district';
import { isNewPlayer, nextUnit, offerOf } from './plan';
import { useJournal } from './use-journal';
import './poster.css';

/** On the menu a district has its neon on from the start, like the cabinets beside it. */
const LEAST_LIGHT = 1 / 3;

function NextLook({ stars }: { stars: number }): VNode {
  const next = nextSkin(stars);
  if (!next) return <p class="poster-prize">Every bucket and sky is yours!</p>;
  return (
    <p key={stars} class="poster-prize" style={{ '--done': `${(100 * stars) / next.stars}%` }}>
      <Portrait {...next.wears} />
      <span>
        {counted(next.stars - stars, stars > 0 ? 'more star' : 'star')} for <b>{next.name}</b>
      </span>
    </p>
  );
}

export function Poster(): VNode | undefined {
  const journal = useJournal();
  const { bucket } = useLook();
  const unit = journal && (nextUnit(journal) ?? units.at(-1));
  if (!journal || !unit) return;

  const stars = countStars(journal.standings);
  const light = countStars(journal.standings, unit.parts) / (MOST_STARS * unit.parts.length);
  const offer = offerOf(journal);
  return (
    <div class="poster">
      <StarCount stars={stars} />
      <div class="poster-view">
        <District unit={unit.number} light={Math.max(light, LEAST_LIGHT)} />
        <Portrait bucket={bucket} mood={1} />
      </div>
      <p key={unit.number} class="poster-place">
        <small>{isNewPlayer(journal) ? 'Learn word parts' : `Unit ${unit.number} of ${units.length}`}</small>{' '}
        <b>{isNewPlayer(journal) ? 'Light up the city!' : unit.name}</b>
      </p>
      <NextLook stars={stars} />
      <a class="button primary" href={addressInJourney(offer.place)}>
        <span key={offer.action}>{offer.action}</span> <span aria-hidden="true">›</span>
      </a>
    </div>
  );
}
