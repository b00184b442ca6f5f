import type { VNode } from 'preact';
import { isReadyToMaster, type Standings, starsOf } from '../../learning/stars/standings';
import { StarRow } from '../../ui/stars';
import { labelOf } from '../../words/bank/labels';
import type { Part } from '../../words/bank/types';
import './part-tiles.css';

export interface PartTilesProps {
  parts: Part[];
  standings: Standings;
  /** Stars earned since then arrive one part after another. */
  before?: Standings;
  /** Makes each tile a button, and holds a meaning back while a third star waits on recalling it. */
  onPress?(part: Part): void;
  noteOf?(part: Part): VNode;
}

export function PartTiles({ parts, standings, before = standings, onPress, noteOf }: PartTilesProps): VNode {
  const Tile = onPress ? 'button' : 'div';
  return (
    <ul class="part-tiles plain-list">
      {parts.map((part, index) => {
        const standing = standings.get(part.id);
        const isHeldBack = onPress && isReadyToMaster(standing);
        return (
          <li
            key={part.id}
            data-stars={standing?.stars}
            style={{ '--star-delay': `${0.2 + Math.min(index, 8) / 6}s` }}
          >
            <Tile
              class={onPress ? 'button part-tile' : 'part-tile'}
              onClick={onPress && (() => onPress(part))}
            >
              <i aria-hidden="true">{isHeldBack ? '❔' : part.picture || '💧'}</i>
              <b translate={false}>{labelOf(part)}</b>{' '}
              <span>{isHeldBack ? 'Ready for a Check' : part.meaning}</span>{' '}
              <StarRow stars={starsOf(standings, part.id)} before={starsOf(before, part.id)} />
              {noteOf?.(part)}
            </Tile>
          </li>
        );
      })}
    </ul>
  );
}
