import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../core/rules';
import type { Placing } from '../../records/types';
import { announce } from '../../ui/announce';
import { useRefresh } from '../../ui/use-refresh';
import type { Deck } from './decks/deck';
import { announceEvent, playSoundOf, untimedPrompt } from './feedback';
import { finishRun, type Run, saveRun, stepRun } from './run';
import { createTableView, type TableView } from './view/table-view';

/** The last effects play out, and a child stops typing, before the summary comes. */
const ENDING_TICKS = 1.1 * TICKS_PER_SECOND;

interface RunningGame {
  view: TableView;
  tick(): void;
  /** The last thing that happened was a wrong key. */
  hasMissed: boolean;
  isDone: boolean;
  placing: Placing | undefined;
}

/** Steps a run, and passes what happens to the view, the speakers, the screen reader and the records. */
export function useRun(run: Run, deck: Deck, paused: boolean): RunningGame {
  const { state } = run;
  const view = useMemo(() => createTableView(state, deck), []);
  const refresh = useRefresh();
  const [hasMissed, setHasMissed] = useState(false);
  const [isDone, setDone] = useState(false);
  const [placing, setPlacing] = useState<Placing | undefined>(undefined);
  const ticksOver = useRef(0);

  useLayoutEffect(() => {
    const save = (): void => saveRun(run);
    if (paused) return;
    if (state.untimed) announce(untimedPrompt(state));
    addEventListener('pagehide', save);
    return () => {
      removeEventListener('pagehide', save);
      save();
    };
  }, [paused]);

  function tick(): void {
    if (state.isOver)
      return setDone(++ticksOver.current >= ENDING_TICKS || run.saved.log.at(-1)?.[1] === 'quit');
    const isChangeDue = state.lock === 1 || state.freeze === 1 || (state.tick + 1) % TICKS_PER_SECOND === 0;
    const events = stepRun(run);
    for (const event of events) {
      view.show(event);
      playSoundOf(event, state);
      announceEvent(event, state);
      setHasMissed(event.type === 'miss');
      if (event.type === 'over') void finishRun(run).then(setPlacing);
    }
    if (isChangeDue || events.length > 0) refresh();
  }

  return { view, tick, hasMissed, isDone, placing };
}
