import type { VNode } from 'preact';
import { StarRow } from '../../ui/stars';
import { labelOf } from '../../words/bank/labels';
import type { Part } from '../../words/bank/types';
import './part-tile.css';

/** The inside of a `.part-tile`. */
export function PartTile({ part, stars, before }: { part: Part; stars: number; before?: number }): VNode {
  return (
    <>
      <i aria-hidden="true">{part.picture || '💧'}</i>
      <b translate={false}>{labelOf(part)}</b> <span>{part.meaning}</span>{' '}
      <StarRow stars={stars} before={before} />
    </>
  );
}
