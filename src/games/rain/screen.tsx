import type { VNode } from 'preact';
import type { RouteProps } from '../listing';
import { Rain } from './screens/rain-screen';
import type { Place } from './screens/open-game';

function goTo(place: Place): void {
  location.hash = place ? `#/rain/${place}` : '#/rain';
}

export default function RainScreen({ path }: RouteProps): VNode {
  return <Rain place={path === 'practice' || path === 'roots' ? path : ''} goTo={goTo} exit="#/" />;
}
