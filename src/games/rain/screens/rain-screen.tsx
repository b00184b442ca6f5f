import type { VNode } from 'preact';
import { useOptions } from '../../../play/hooks';
import { lazy } from '../../../ui/lazy';
import type { RouteProps } from '../../listing';
import { standardMode } from '../modes';
import { OPTIONS } from '../options';
import { EndlessGame, type PlaceProps } from './endless-game';
import { useTapGuard } from './use-tap-guard';

const Journey = lazy(async () => (await import('../../../course/journey/journey')).Journey);
const JOURNEY_PLACES = /^(journey|practice|parts)(\/|$)/;

/** Rain with all its screens, wherever it is hosted. `place` is the address after `#/rain/`. */
export function Rain({
  place,
  ...props
}: Omit<PlaceProps, 'options'> & { place: string }): VNode | undefined {
  const options = useOptions(OPTIONS);
  useTapGuard();
  if (!options) return;
  if (JOURNEY_PLACES.test(place)) return <Journey place={place} options={options} goTo={props.goTo} />;
  return <EndlessGame {...props} options={options} mode={standardMode(options.pace)} />;
}

function goTo(place: string): void {
  location.hash = place ? `#/rain/${place}` : '#/rain';
}

export default function RainScreen({ path }: RouteProps): VNode {
  return <Rain place={path} goTo={goTo} exit="#/" />;
}
