import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../../core/rules';
import { DemoField, type Frame } from '../../../ui/field';
import { Icon, ICONS } from '../../../ui/icon';
import { isCalm } from '../../../ui/page';
import { pictureDeck } from '../decks/deck';
import { rules } from '../rules/rules';
import type { Action, Mode, Prompt } from '../rules/types';
import { createTableView } from '../view/table-view';
import { Table } from './table';

const WORDS = ['dragon', 'rocket', 'wolf', 'guitar', 'tiger', 'shark', 'alien', 'pizza'];
const PROMPTS = [
  ['carry', '🚚', 'port'],
  ['water', '💧', 'aqua'],
  ['life', '🌱', 'bio'],
  ['far', '📡', 'tele'],
].map(([word = '', picture = '', label = '']): Prompt => ({
  word,
  picture,
  kind: 'root',
  label,
  answers: [label],
  clashes: [],
}));
/** The demonstration plays on a table this wide, whatever the size of its box, so that it looks like the game. */
const ROOMY_WIDTH = 760;
/** In a box that is lower than this, upright cards could not be read. */
const LEAST_ROOMY_HEIGHT = 220;
/** How far across the demonstration lets each card go before it types. */
const REACHES = [0.24, 0.45, 0.22, 0.24];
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
    const cards =
      mode === 'meaning' ? { words: PROMPTS.map(({ word }) => word), prompts: PROMPTS } : { words: WORDS };
    const game = rules.start({ edition: 2, seed: 1, mode, untimed: false, field, ...cards });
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
    // An empty table shows nothing of the game.
    if (!card) state.wait = Math.min(state.wait, TICKS_A_KEY);
    const reach = (REACHES[state.tally.taken % REACHES.length] ?? 0) / (mode === 'letter' ? 1 : 2);
    const isDue = card && card.age > card.duration * reach && state.tick % TICKS_A_KEY === 0;
    const key = isDue ? card.letters[card.typed] : undefined;
    const actions: Action[] = key ? [{ key }] : [];
    if (key) setPressed({ key, tick: state.tick });
    for (const event of rules.step(state, actions)) view.show(event);
    if (state.tick < FIRST_TICK + TICKS_A_SHOWING) return;
    state.tick = FIRST_TICK;
    setRunning(false);
  }

  function draw(frame: Frame): void {
    const { width, height } = state.field;
    const zoom = frame.width / width;
    frame.context.save();
    frame.context.scale(zoom, zoom);
    view.draw({ ...frame, width, height, density: frame.density * zoom });
    frame.context.restore();
  }

  return (
    <div class="cards-demo" role="group" aria-label="Demonstration">
      <Table />
      <DemoField
        running={running}
        onResize={({ width, height }) => {
          const zoom = height < LEAST_ROOMY_HEIGHT ? 1 : Math.min(width / ROOMY_WIDTH, height / 400);
          rules.step(state, [
            { width: width / zoom, height: Math.ceil(height / zoom), textScale: zoom < 1 ? 1.3 : 1 },
          ]);
        }}
        onTick={tick}
        onDraw={draw}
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
