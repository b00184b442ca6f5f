import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Dialog } from '../../ui/dialog';
import { StarRow } from '../../ui/stars';
import { labelsOf } from '../../words/bank/labels';
import type { Part } from '../../words/bank/types';
import { describeNextStar, type Standing } from '../../learning/stars/standings';
import { hasLevel } from '../../learning/next';
import { Glossary } from '../../games/rain/screens/glossary';
import { addShown } from '../stars/entries';
import { PartTiles, type PartTilesProps } from '../stars/part-tiles';

const FOOLERS_SHOWN = 12;

interface PartShelfProps extends PartTilesProps {
  onPractice(part: Part): void;
  /** Given away from the parts' own district. */
  onVisit?(unit: number): void;
}

function describeCatching(standing: Standing | undefined): string {
  if (!standing || standing.right + standing.wrong + standing.missed === 0)
    return 'You have not caught its words yet.';
  const { right, wrong, missed, fooledBy } = standing;
  const foolers = fooledBy.length > 0 ? `. Fooled by: ${fooledBy.slice(0, FOOLERS_SHOWN).join(', ')}` : '';
  return `${right} right · ${wrong} wrong · ${missed} missed${foolers}`;
}

/** Tiles that open each part's meaning, stars and words. */
export function PartShelf({ onPractice, onVisit, ...tiles }: PartShelfProps): VNode {
  const [part, open] = useState<Part | undefined>(undefined);
  useLayoutEffect(() => part && addShown([part.id]), [part]);
  const standing = part && tiles.standings.get(part.id);
  const unit = part?.unit;
  return (
    <>
      <PartTiles {...tiles} onPress={open} />
      {part && (
        <Dialog title={labelsOf(part)} onClose={() => open(undefined)}>
          <p>
            <span aria-hidden="true">{part.picture} </span>
            Means <b>“{part.meaning}”</b>. From {part.origin}.
          </p>
          <p>
            <StarRow stars={standing?.stars ?? 0} /> {describeNextStar(standing)}
          </p>
          <p class="quiet">{describeCatching(standing)}</p>
          <div class="row spread">
            {hasLevel(part) && (
              <button class="button primary" onClick={() => onPractice(part)}>
                Practice this {part.kind}
              </button>
            )}
            {onVisit && unit && (
              <button class="button" onClick={() => onVisit(unit)}>
                Go to unit {unit}
              </button>
            )}
            <button class="button" onClick={() => open(undefined)}>
              Close
            </button>
          </div>
          <Glossary words={part.words} part={part} />
        </Dialog>
      )}
    </>
  );
}
