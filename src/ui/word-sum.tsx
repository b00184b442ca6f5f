import type { VNode } from 'preact';
import { bank } from '../words/bank/bank';
import type { Piece } from '../words/bank/types';
import './word-sum.css';

interface WordSumProps {
  sum: Piece[];
  /** The id of the part that stands out. */
  focus?: string | null;
}

/** A word in its pieces, each over its meaning. A screen reader hears "trans, across, plus port, carry". */
export function WordSum({ sum, focus }: WordSumProps): VNode {
  return (
    <span class="word-sum">
      {sum.map(({ text, part: id, gloss }, place) => {
        const part = bank.parts.get(id ?? '');
        const meaning = part?.meaning ?? (gloss === text ? '' : gloss);
        const shape = part?.kind ?? (gloss ? 'base' : 'joiner');
        return (
          <span key={place} class={`word-sum-${shape} ${part && id === focus ? 'word-sum-focus' : ''}`}>
            {place > 0 && <span class="word-sum-plus"> + </span>}
            <b translate={false}>{text}</b>
            {meaning && (
              <span class="word-sum-meaning">
                <span class="visually-hidden">, </span>
                {meaning}
                <span class="visually-hidden">,</span>
              </span>
            )}
          </span>
        );
      })}
    </span>
  );
}
