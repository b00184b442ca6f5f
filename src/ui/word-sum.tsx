import type { VNode } from 'preact';
import { kindOf, meaningOf } from '../words/bank/bank';
import { changeOf, isJoiner, lettersChanged } from '../words/bank/sums';
import type { Piece } from '../words/bank/types';
import './word-sum.css';

interface WordSumProps {
  sum: Piece[];
  /** The id of the part that stands out. */
  focus?: string | null;
}

function Note({ name, text }: { name: string; text?: string }): VNode | undefined {
  if (!text) return undefined;
  return (
    <span class={`word-sum-${name}`}>
      <span class="visually-hidden">, </span>
      {text}
      <span class="visually-hidden">,</span>
    </span>
  );
}

/**
 * A word in its whole pieces, each over its meaning here and any change to its spelling.
 * A screen reader hears "bake, drop the e, plus er, person who".
 */
export function WordSum({ sum, focus }: WordSumProps): VNode {
  return (
    <span class="word-sum">
      {sum.map((piece, place) => {
        const shape = isJoiner(piece) ? 'joiner' : (kindOf(piece) ?? 'base');
        const { kept, lost, gained } = lettersChanged(piece);
        return (
          <span
            key={place}
            class={`word-sum-${shape} ${focus && piece.part === focus ? 'word-sum-focus' : ''}`}
          >
            {place > 0 && <span class="word-sum-plus"> + </span>}
            <b translate={false} data-gained={gained || undefined}>
              {kept}
              {lost && <u>{lost}</u>}
            </b>
            <Note name="meaning" text={meaningOf(piece)} />
            <Note name="change" text={changeOf(piece)} />
          </span>
        );
      })}
    </span>
  );
}
