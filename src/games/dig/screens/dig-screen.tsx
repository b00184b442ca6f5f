import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { RouteProps } from '../../listing';
import { endAttempt } from '../attempts';
import { PlayScreen } from './play-screen';
import { type Attempt, readAttempt, readOptions } from '../options';
import { stateOf } from '../session';
import { StartScreen } from './start-screen';
import './dig.css';

const MENU = '#/dig';
const PLAY = 'play';

/** What one screen leaves for the next across a change of address. */
let handover: { attempt?: Attempt; notice?: string } = {};
let screensShown = 0;

/** The saved game, unless it is over: one that ended just before a crash is recorded now. */
async function readUnfinished(): Promise<Attempt | undefined> {
  const saved = await readAttempt();
  const state = saved && stateOf(saved);
  if (!saved || !state?.outcome) return saved;
  await endAttempt(saved, state);
  return undefined;
}

function start(attempt: Attempt): void {
  handover = { attempt };
  location.hash = `${MENU}/${PLAY}`;
}

function Route({ path }: RouteProps): VNode {
  const [screen, setScreen] = useState(<div class="screen dig" />);
  useLayoutEffect(() => {
    let isCurrent = true;

    async function show(fresh?: Attempt, notice?: string): Promise<void> {
      const saved = fresh ? undefined : await readUnfinished();
      const options = await readOptions();
      if (!isCurrent) return;
      const attempt = fresh ?? saved;
      const key = ++screensShown;
      if (path !== PLAY) {
        const unfinished = saved?.log.length ? stateOf(saved) : undefined;
        setScreen(<StartScreen key={key} {...{ path, options, unfinished, notice }} onStart={start} />);
      } else if (attempt) {
        setScreen(
          <PlayScreen
            key={key}
            attempt={attempt}
            startPaused={!fresh}
            teaching={!options.taught}
            onNext={next}
          />,
        );
      } else location.replace(MENU);
    }

    function next(attempt: Attempt | undefined): void {
      if (attempt) return void show(attempt);
      handover = { notice: 'That game went on in another tab.' };
      location.replace(MENU);
    }

    void show(handover.attempt, handover.notice);
    handover = {};
    return () => void (isCurrent = false);
  }, []);
  return screen;
}

/** Each address starts afresh, so that a game has saved its exact time before the menu reads it. */
export default function DigScreen({ path }: RouteProps): VNode {
  return <Route key={path} path={path} />;
}
