import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../core/rules';
import { playSound } from '../../platform/sound';
import { announce } from '../../ui/announce';
import { useRefresh } from '../../ui/use-refresh';
import { endAttempt, type Ending } from './attempts';
import { type Controller, makeController } from './input/controller';
import { describeCell, FLAGGING, openingStatus, spokenAfter, spokenOpening, statusAfter } from './wording';
import type { Attempt } from './options';
import { openSession, type Session } from './session';
import { playEvent } from './feedback';
import { FINALE_SECONDS, makeView, type View } from './view/view';

export interface Play {
  session: Session;
  view: View;
  controller: Controller;
  status: string;
  /** The game and its finale are over, so no more frames are needed. */
  isStill: boolean;
  /** Resolves once a finished game is recorded. */
  recorded?: Promise<void>;
  tick(): void;
}

/** Joins a session to its picture, sounds and words. */
export function usePlay(attempt: Attempt, teaching: boolean): [Play, Ending | undefined] {
  const refresh = useRefresh();
  const [ending, setEnding] = useState<Ending | undefined>(undefined);
  const play = useMemo(() => {
    const session = openSession(attempt);
    const { state } = session;
    let ticksSinceEnd = 0;
    function say(status: string, spoken = status): void {
      made.status = status;
      announce(spoken);
      refresh();
    }
    const controller = makeController(session, {
      onMarker(wasFlagging) {
        const { marker } = controller;
        playSound('tap', { volume: 0.5 });
        if (marker === undefined) say('Digging again.');
        else say(FLAGGING, wasFlagging ? describeCell(state, marker) : FLAGGING);
      },
      onFarTap() {
        playSound('bump', { volume: 0.5 });
        say('Tap a cell next to you, or swipe.');
      },
    });
    const made: Play = {
      session,
      controller,
      view: makeView(state, session.ghosts),
      status: openingStatus(session, teaching),
      isStill: false,
      tick() {
        if (state.outcome && ++ticksSinceEnd > FINALE_SECONDS * TICKS_PER_SECOND) {
          made.isStill = true;
          refresh();
        }
        const event = session.tick();
        if (!event) return;
        made.view.show(event);
        playEvent(state, event);
        const status = statusAfter(state, event, teaching);
        say(status, spokenAfter(state, event, status));
        if (state.outcome) made.recorded = endAttempt(attempt, state).then(setEnding);
      },
    };
    return made;
  }, []);
  useLayoutEffect(() => {
    announce(spokenOpening(play.session.state, play.status));
    return play.session.leave;
  }, []);
  return [play, ending];
}
