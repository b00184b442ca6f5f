import type { VNode } from 'preact';
import { useOptions } from '../../../play/hooks';
import { lazy } from '../../../ui/lazy';
import type { RouteProps } from '../../listing';
import { standardCourse } from '../course';
import { OPTIONS } from '../options';
import { EndlessGame, type Place, type PlaceProps } from './endless-game';

const Practice = lazy(async () => (await import('./practice')).Practice);

/** Rain with all its screens, wherever it is hosted. */
export function Rain(props: Omit<PlaceProps, 'options'>): VNode | undefined {
  const options = useOptions(OPTIONS);
  if (!options) return;
  if (props.place) return <Practice {...props} options={options} />;
  return <EndlessGame {...props} options={options} course={standardCourse(options.pace)} />;
}

function goTo(place: Place): void {
  location.hash = place ? `#/rain/${place}` : '#/rain';
}

export default function RainScreen({ path }: RouteProps): VNode {
  return <Rain place={path === 'practice' || path === 'roots' ? path : ''} goTo={goTo} exit="#/" />;
}
