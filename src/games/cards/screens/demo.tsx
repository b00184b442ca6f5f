import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../../core/rules';
import { Field } from '../../../ui/field';
import { Icon, ICONS } from '../../../ui/icon';
import { isCalm } from '../../../ui/page';
import { pictureDeck } from '../decks/deck';
import { rules } from '../rules/rules';
import type { Action, Mode } from '../rules/types';
import { createTableView } from '../view/table-view';
import { Zones } from './zones';

const WORDS = ['fox', 'owl', 'bee', 'cat', 'pig', 'ant', 'dog', 'sun'];
/** How far across the demonstration lets each card go before it types. */
const REACHES = [0.24, 0.5, 0.2, 0.22];
const TICKS_A_KEY = 20;
/** It joins its game once cards come briskly, and rests after a while. */
const FIRST_TICK = 8 * TICKS_PER_SECOND;
const TICKS_A_SHOWING = 20 * TICKS_PER_SECOND;
const START_ICON = 'M8 5l11 7-11 7z';

/** The real game, played by a script. */
export function Demo({ mode }: { mode: Mode }): VNode {
  const [running, setRunning] = useState(!isCalm());
  const [pressed, setPressed] = useState<{ key: string; tick: number } | undefined>(undefined);
  const { state, view } = useMemo(() => {
    const field = { width: 300, height: 150, textScale: 1 };
    const game = rules.start({ seed: 1, mode, untimed: false, words: WORDS, field });
    game.tick = FIRST_TICK;
    while ((game.cards[0]?.age ?? 0) < TICKS_A_KEY) rules.step(game, []);
    return { state: game, view: createTableView(game, pictureDeck) };
  }, []);

  useLayoutEffect(() => {
    const stop = (): void => setRunning(false);
    document.addEventListener('visibilitychange', stop);
    return () => document.removeEventListener('visibilitychange', stop);
  }, []);

  function tick(): void {
    const card = state.cards[0];
    const reach = (REACHES[state.tally.taken % REACHES.length] ?? 0) / (mode === 'word' ? 2 : 1);
    const isDue = card && card.age > card.duration * reach && state.tick % TICKS_A_KEY === 0;
    const key = isDue ? card.letters[card.typed] : undefined;
    const actions: Action[] = key ? [{ key }] : [];
    if (key) setPressed({ key, tick: state.tick });
    for (const event of rules.step(state, actions)) view.show(event);
    if (state.tick < FIRST_TICK + TICKS_A_SHOWING) return;
    state.tick = FIRST_TICK;
    setRunning(false);
  }

  return (
    <div class="cards-demo" role="group" aria-label="Demonstration">
      <Zones />
      <Field
        running={running}
        onResize={({ width, height }) =>
          rules.step(state, [{ width, height, textScale: Math.max(1, height / 200) }])
        }
        onTick={tick}
        onDraw={view.draw}
      />
      {pressed && (
        <kbd key={pressed.tick} aria-hidden="true">
          {pressed.key.toUpperCase()}
        </kbd>
      )}
      <button
        class="button round"
        aria-label={running ? 'Stop demo' : 'Watch demo'}
        onClick={() => setRunning(!running)}
      >
        <Icon path={running ? ICONS.pause : START_ICON} />
      </button>
    </div>
  );
}
