import type { VNode } from 'preact';
import { clamp } from '../../../core/numbers';
import { promptOf } from '../rules/meanings';
import type { GameEvent, State } from '../rules/types';
import { pickedCard } from '../rules/typing';
import { streakHeat } from '../view/table-view';
import './alert-strip.css';

/** As many as fit on a phone. */
const STRIP_LETTERS = 14;

/** Sits on the rail at the top of the table, which no card enters. */
export function AlertStrip({ state, last }: { state: State; last: GameEvent | undefined }): VNode {
  const lost = state.hold > 0 ? promptOf(state, state.toLearn.at(-1)) : undefined;
  if (lost) {
    return (
      <div class="cards-strip">
        <b key={lost.word} class="answer">
          <span>{lost.word}</span> = <mark translate={false}>{lost.label}</mark>
        </b>
      </div>
    );
  }
  const picked = pickedCard(state);
  const from =
    picked && !picked.prompt ? clamp(picked.typed - 4, 0, picked.letters.length - STRIP_LETTERS) : 0;
  return (
    <div class="cards-strip">
      {(state.untimed ? last?.type === 'miss' : state.lock > 0) && (
        <b key={state.tally.wrongKeys} class={state.untimed ? 'miss' : 'miss locked'}>
          {!state.untimed && '🔒 '}MISS
        </b>
      )}
      {state.freeze > 0 && <b class="frozen">❄️</b>}
      {picked ? (
        // A long word runs off the table before its card is lost.
        <b translate={false}>
          <mark>{picked.letters.slice(from, picked.typed)}</mark>
          {picked.prompt ? '_' : picked.letters.slice(picked.typed, from + STRIP_LETTERS)}
        </b>
      ) : (
        state.alert && (
          <b
            key={`take ${state.tally.taken}`}
            class={`take ${state.alert.toLowerCase()} heat-${streakHeat(state)}`}
          >
            {state.alert}
            {state.streak > 1 && state.alert !== 'BAD' && ` ×${state.streak} `}
            {'🔥'.repeat(streakHeat(state))}
          </b>
        )
      )}
    </div>
  );
}
