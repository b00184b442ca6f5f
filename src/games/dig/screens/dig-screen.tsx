import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type PlayerOptions, useOptions, useSlot } from '../../../play/hooks';
import type { RouteProps } from '../../listing';
import { type Dig, SLOT } from '../game';
import { type DigOptions, OPTIONS } from '../options';
import { BestRunsScreen } from './best-runs-screen';
import { DescentScreen } from './descent-screen';
import { GuideScreen } from './guide-screen';
import { PlayScreen } from './play-screen';
import { StartScreen } from './start-screen';
import './dig.css';

const MENU = '#/dig';
const PLAY = 'play';

/** The menu, and the games of one board that start from it. */
function Boards({ path, options }: RouteProps & { options?: PlayerOptions<DigOptions> }): VNode {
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

export default function DigScreen({ path }: RouteProps): VNode {
  const options = useOptions(OPTIONS);
  if (path === 'descent') return <DescentScreen />;
  if (path === 'guide') return options ? <GuideScreen options={options} /> : <div class="screen dig" />;
  if (path === 'runs') return <BestRunsScreen />;
  return <Boards {...{ path, options }} />;
}
