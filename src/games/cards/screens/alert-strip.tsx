import type { VNode } from 'preact';
import { clamp } from '../../../core/numbers';
import type { State } from '../rules/types';
import { pickedCard } from '../rules/typing';
import { streakHeat } from '../view/table-view';
import './alert-strip.css';

/** As many as fit on a phone. */
const STRIP_LETTERS = 14;

/** Sits in the strip at the top of the table, which no card enters. */
export function AlertStrip({ state, hasMissed }: { state: State; hasMissed: boolean }): VNode {
  const picked = pickedCard(state);
  const from = picked ? clamp(picked.typed - 4, 0, picked.letters.length - STRIP_LETTERS) : 0;
  return (
    <div class="cards-strip">
      {(state.untimed ? hasMissed : state.lock > 0) && (
        <b key={state.tally.wrongKeys} class={state.untimed ? 'miss' : 'miss locked'}>
          {!state.untimed && '🔒 '}MISS
        </b>
      )}
      {state.freeze > 0 && <b class="frozen">❄️</b>}
      {picked ? (
        // A long word runs off the table before its card is lost.
        <b translate={false}>
          <mark>{picked.letters.slice(from, picked.typed)}</mark>
          {picked.letters.slice(picked.typed, from + STRIP_LETTERS)}
        </b>
      ) : (
        state.alert && (
          <b key={`take ${state.tally.taken}`} class={`take heat-${streakHeat(state)}`}>
            {state.alert}
            {state.streak > 1 && state.alert !== 'BAD' && ` ×${state.streak} `}
            {'🔥'.repeat(streakHeat(state))}
          </b>
        )
      )}
    </div>
  );
}
