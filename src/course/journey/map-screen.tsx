import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { counted } from '../../core/text';
import { STORM_STEP } from '../../games/rain/steps';
import { useStormStreak } from '../../games/rain/storm/days';
import { Icon } from '../../ui/icon';
import { StarCount } from '../../ui/stars';
import { Screen } from '../../ui/screen';
import { TopBar } from '../../ui/top-bar';
import { bank } from '../../words/bank/bank';
import { countStars, MOST_STARS } from '../../learning/stars/standings';
import { LooksButton } from '../guide';
import { Portrait } from '../../games/rain/looks/portrait';
import { useLook } from '../../games/rain/looks/use-look';
import { District } from './district';
import { OfferButton } from './offer-button';
import { nextUnit, offerOf, stepOfUnit } from './plan';
import type { JourneyProps } from './journey-props';
import './map.css';

/** The bucket that she wears. */
function Traveler(): VNode {
  const { bucket } = useLook(false);
  return (
    <span class="map-traveler" role="img" aria-label="You are here.">
      <Portrait bucket={bucket} mood={1} />
    </span>
  );
}

function StormButton({ onPress }: { onPress(): void }): VNode {
  const { days = 0, isDoneToday = false } = useStormStreak() ?? {};
  const streak = days > 0 ? `${isDoneToday ? '✓ ' : ''}${counted(days, 'day')} in a row` : 'New every day';
  return (
    <button class="button map-storm" onClick={onPress}>
      <Icon path={STORM_STEP.icon} />
      <span>
        Daily Storm <small key={streak}>{streak}</small>
      </span>
    </button>
  );
}

export function MapScreen({ journal, goTo }: JourneyProps): VNode {
  const { standings } = journal;
  const here = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => here.current?.scrollIntoView({ block: 'center' }), []);
  const current = nextUnit(journal);
  const { line } = offerOf(journal);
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
        <p key={line}>{line}</p>
        <OfferButton {...{ journal, goTo }} />
        <StormButton onPress={() => goTo('journey/storm')} />
      </div>
      <div class="map-city">
        <ol class="plain-list">
          {bank.units.map((unit) => {
            const [stars, most] = [countStars(standings, unit.parts), MOST_STARS * unit.parts.length];
            const isHere = unit.number === current?.number;
            const isCrossed = !stepOfUnit(unit, journal);
            return (
              <li
                key={unit.number}
                ref={isHere ? here : undefined}
                class={`${isHere ? 'is-here' : ''} ${isCrossed ? 'is-crossed' : ''}`}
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
