import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Dialog } from '../../ui/dialog';
import { StarRow } from '../../ui/stars';
import { labelsOf } from '../../words/bank/labels';
import type { Part } from '../../words/bank/types';
import { describeNextStar, type Standing } from '../../learning/stars/standings';
import { hasLevel } from '../../learning/next';
import { Glossary } from '../../games/rain/screens/glossary';
import { addShown } from '../stars/entries';
import './part-dialog.css';

const FOOLERS_SHOWN = 12;

interface PartDialogProps {
  part: Part;
  standing: Standing | undefined;
  onPractice(part: Part): void;
  /** Given away from the part's own district. */
  onVisit?(unit: number): void;
  onClose(): void;
}

function describeCatching(standing: Standing | undefined): string {
  if (!standing || standing.right + standing.wrong + standing.missed === 0)
    return 'You have not caught its words yet.';
  const { right, wrong, missed, fooledBy } = standing;
  const foolers = fooledBy.length > 0 ? `. Fooled by: ${fooledBy.slice(0, FOOLERS_SHOWN).join(', ')}` : '';
  return `${right} right · ${wrong} wrong · ${missed} missed${foolers}`;
}

export function PartDialog({ part, standing, onPractice, onVisit, onClose }: PartDialogProps): VNode {
  const { unit } = part;
  useLayoutEffect(() => addShown([part.id]), []);
  return (
    <Dialog title={labelsOf(part)} onClose={onClose}>
      <p>
        <span aria-hidden="true">{part.picture} </span>
        Means <b>“{part.meaning}”</b>. From {part.origin}.
      </p>
      <p>
        <StarRow stars={standing?.stars ?? 0} /> {describeNextStar(standing)}
      </p>
      <p class="quiet">{describeCatching(standing)}</p>
      <div class="row part-ways">
        {hasLevel(part) && (
          <button class="button primary" onClick={() => onPractice(part)}>
            Practice this {part.kind}
          </button>
        )}
        {onVisit && unit !== null && (
          <button class="button" onClick={() => onVisit(unit)}>
            Go to unit {unit}
          </button>
        )}
        <button class="button" onClick={onClose}>
          Close
        </button>
      </div>
      <Glossary words={part.words} part={part} />
    </Dialog>
  );
}
