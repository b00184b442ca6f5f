import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { StarCount } from '../../ui/stars';
import { Screen } from '../../ui/screen';
import { TopBar } from '../../ui/top-bar';
import { useLoaded } from '../../ui/use-loaded';
import { bank } from '../../words/bank/bank';
import type { Unit } from '../../words/bank/types';
import { countStars, MOST_STARS, type Standings } from '../../learning/stars/standings';
import { LooksButton } from '../guide';
import { Portrait } from '../../games/rain/looks/portrait';
import { useLook } from '../../games/rain/looks/use-look';
import { nameDueParts } from '../../learning/next';
import { District } from './district';
import { readProgress } from '../progress';
import { OPTIONS } from '../options';
import { useOptions } from '../../play/hooks';
import { nextUnit, type Progresses, stepOfUnit, unfinishedReview } from './lessons';
import { dayNumberOf } from '../../platform/days';
import { stepsOf } from '../steps';
import type { JourneyProps } from './journey-props';
import './map.css';

/** The road winds through the city, in rows of this many districts on a narrow and on a wide screen. */
const ROW_LENGTHS = { narrow: 2, wide: 4 };
const MOST_DUE_NAMED = 3;

/** Where a district stands on each of the two maps, and whether the road turns there. */
function placeOf(index: number): { style: Record<string, string>; turns: string } {
  const places = Object.entries(ROW_LENGTHS).map(([name, length]) => {
    const [row, along] = [Math.floor(index / length), index % length];
    const isTurn = along === length - 1 && index + 1 < bank.units.length;
    return {
      area: [`--${name}`, `${row + 1} / ${row % 2 ? length - along : along + 1}`],
      turn: isTurn ? `${name}-${row % 2 ? 'left' : 'right'}` : '',
    };
  });
  return {
    style: Object.fromEntries(places.map(({ area }) => area)),
    turns: places.map(({ turn }) => turn).join(' '),
  };
}

/** The bucket that she wears. */
function Traveler(): VNode {
  const { bucket } = useLook(false);
  return (
    <span class="map-traveler" role="img" aria-label="You are here.">
      <Portrait bucket={bucket} mood={1} />
    </span>
  );
}

interface Offer {
  name: string;
  line: string;
  place: string;
}

/** The one next thing: what is due, else the next step. */
function offerOf(standings: Standings, unit: Unit | undefined, progresses: Progresses): Offer {
  const due = nameDueParts(bank, standings, MOST_DUE_NAMED);
  const isReviewed = progresses.get(`review-${dayNumberOf(Date.now())}`)?.sitting.finishedAt;
  const [step] = stepsOf([(unit && stepOfUnit(unit, progresses)) ?? '']);
  if (unfinishedReview(progresses) || (due && !isReviewed))
    return { name: 'Review', line: due, place: 'review' };
  if (!unit || !step)
    return { name: 'Practice', line: 'You have crossed the whole city. Keep it lit!', place: 'practice' };
  const line = standings.size === 0 ? 'The city is dark. Earn stars to light it up!' : step.line;
  return { name: `${unit.name}: ${step.name}`, line, place: `journey/${unit.number}/${step.id}` };
}

export function MapScreen({ standings, goTo }: JourneyProps): VNode | undefined {
  const progresses = useLoaded(() => readProgress(''), [standings]);
  const options = useOptions(OPTIONS);
  const here = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => here.current?.scrollIntoView({ block: 'center' }), [!progresses || !options]);
  if (!progresses || !options) return;

  const current = nextUnit(progresses, options.unit);
  const offer = offerOf(standings, current, progresses);
  return (
    <Screen title="The Journey" class="game rain journey-map">
      <TopBar back={() => goTo('')}>
        <h1>Journey</h1>
        <LooksButton />
        <button class="button map-collection" onClick={() => goTo('roots')}>
          <StarCount stars={countStars(standings)} /> <span>My parts</span>
        </button>
      </TopBar>
      <div class="map-next">
        <p key={offer.line} id="map-line">
          {offer.line}
        </p>
        <button
          key={offer.name}
          class="button primary"
          data-focus
          aria-describedby="map-line"
          onClick={() => goTo(offer.place)}
        >
          {offer.name} <span aria-hidden="true">›</span>
        </button>
      </div>
      <div class="map-city">
        <ol>
          {bank.units.map((unit, index) => {
            const [stars, most] = [countStars(standings, unit.parts), MOST_STARS * unit.parts.length];
            const { style, turns } = placeOf(index);
            const isHere = unit === current;
            const isCrossed = !stepOfUnit(unit, progresses);
            return (
              <li
                key={unit.number}
                ref={isHere ? here : undefined}
                class={`${turns} ${isHere ? 'is-here' : ''} ${isCrossed ? 'is-crossed' : ''}`}
                style={style}
              >
                <button onClick={() => goTo(`journey/${unit.number}`)}>
                  <District unit={unit.number} light={stars / most} />
                  <span class="map-road" />
                  <span class="map-sign">
                    <b>
                      <i>{unit.number}</i> {unit.name}
                    </b>{' '}
                    <StarCount stars={stars} of={most} />
                  </span>
                  {isHere && <Traveler />}
                </button>
              </li>
            );
          })}
        </ol>
      </div>
    </Screen>
  );
}
