import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isCalm } from '../../../../ui/page';
import { bank, meaningOf } from '../../../../words/bank/bank';
import { wholeOf } from '../../../../words/bank/sums';
import { hintFor } from '../feedback';
import { fallingPieces } from '../rules/pieces';
import { puzzleIn, type State } from '../rules/rules';
import { buildLayout } from '../rules/shower';
import { centerAt } from '../../rules/geometry';
import './blueprint.css';

const SPARKS = 14;

/** The piece leaps out of the bucket and into its place. */
function flyIn(tile: Element, { field, bucket }: State): void {
  const layout = buildLayout(field);
  const stage = tile.closest('main')?.querySelector('.stage')?.getBoundingClientRect();
  const { left, top, width } = tile.getBoundingClientRect();
  const x = (stage?.left ?? 0) + centerAt(layout, layout.bucketWidth, bucket.lane) - left - width / 2;
  const y = (stage?.top ?? 0) + layout.rim - top;
  tile.animate(
    [
      { transform: `translate(${x}px, ${y}px) scale(0.4)`, easing: 'cubic-bezier(0.3, 0.1, 0.3, 1)' },
      { transform: 'translate(0, -6px) scale(1.25)', offset: 0.8 },
      { transform: 'none' },
    ],
    550,
  );
}

/** The definition, and the word as far as it is built. */
export function Blueprint({ state }: { state: State }): VNode {
  const { sum, definition } = puzzleIn(state);
  const { placed } = state;
  const pieces = fallingPieces(sum);
  const word = useRef<HTMLOListElement>(null);
  const placedAtFirst = useRef(placed);
  useLayoutEffect(() => {
    const tile = word.current?.querySelectorAll('.placed b')[placed - 1];
    if (tile && placed > placedAtFirst.current && !isCalm()) flyIn(tile, state);
  }, [placed]);

  return (
    <div class="build-blueprint">
      <h2 class="build-definition">{definition}</h2>
      <ol ref={word} class="build-word" aria-label="The word so far">
        {sum.map((piece, index) => {
          const place = pieces.indexOf(piece);
          const look =
            place < 0 ? 'joiner' : place < placed ? 'placed' : place === placed ? 'wanted' : 'empty';
          const { letters, meaning } = {
            joiner: { letters: piece.text, meaning: undefined },
            // A piece is whole until the last one joins it.
            placed: {
              letters: placed < pieces.length ? wholeOf(piece) : piece.text,
              meaning: meaningOf(piece),
            },
            wanted: hintFor(state),
            empty: { letters: undefined, meaning: undefined },
          }[look];
          const shape = look === 'placed' ? (bank.parts.get(piece.part ?? '')?.kind ?? '') : '';
          return (
            <li key={index} class={`${look} ${shape}`}>
              <b translate={false}>{letters ?? (look === 'wanted' ? '?' : '')}</b>
              <small key={meaning}>{meaning}</small>
              {look === 'empty' && <span class="visually-hidden">empty</span>}
            </li>
          );
        })}
      </ol>
      {state.stage === 'built' && (
        <div class="build-sparks" aria-hidden="true">
          {Array.from({ length: SPARKS }, (_, spark) => (
            <i key={spark} style={{ '--turn': `${(spark + 0.5) / SPARKS}turn` }} />
          ))}
        </div>
      )}
    </div>
  );
}
