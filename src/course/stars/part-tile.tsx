import type { VNode } from 'preact';
import { isReadyToMaster, type Standing } from '../../learning/stars/standings';
import { StarRow } from '../../ui/stars';
import { labelOf } from '../../words/bank/labels';
import type { Part } from '../../words/bank/types';
import './part-tile.css';

interface PartTileProps {
  part: Part;
  stars: number;
  before?: number;
  /** With it, the meaning is held back while a third star waits on recalling it. */
  standing?: Standing;
}

/** The inside of a `.part-tile`. */
export function PartTile({ part, stars, before, standing }: PartTileProps): VNode {
  const isHeldBack = isReadyToMaster(standing);
  return (
    <>
      <i aria-hidden="true">{isHeldBack ? '❔' : part.picture || '💧'}</i>
      <b translate={false}>{labelOf(part)}</b> <span>{isHeldBack ? 'Ready for a Check' : part.meaning}</span>{' '}
      <StarRow stars={stars} before={before} />
    </>
  );
}
