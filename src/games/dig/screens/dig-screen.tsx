import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useOptions, useSlot } from '../../../play/hooks';
import type { RouteProps } from '../../listing';
import { type Dig, SLOT } from '../game';
import { OPTIONS } from '../options';
import { PlayScreen } from './play-screen';
import { StartScreen } from './start-screen';
import './dig.css';

const MENU = '#/dig';
const PLAY = 'play';

export default function DigScreen({ path }: RouteProps): VNode {
  const options = useOptions(OPTIONS);
  const slot = useSlot(SLOT);
  const run = slot?.run.value;
  useLayoutEffect(() => {
    if (path !== PLAY) slot?.putAway();
    else if (slot && !run) location.replace(MENU);
  }, [path, slot, run]);

  function start(setup: Dig['setup']): void {
    slot?.begin(setup);
    location.hash = `${MENU}/${PLAY}`;
  }

  if (options && slot && path !== PLAY)
    return <StartScreen key={path} {...{ path, slot, options }} onStart={start} />;
  if (options && slot && run) return <PlayScreen key={run.key} {...{ slot, run, options }} />;
  return <div class="screen dig" />;
}
