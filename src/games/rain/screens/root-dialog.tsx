import type { VNode } from 'preact';
import { Dialog } from '../../../ui/dialog';
import type { Part } from '../../../words/bank/types';
import type { RootRecord } from '../rules/mastery';
import { formsOf } from '../wording';
import { Glossary } from './glossary';

interface RootDialogProps {
  root: Part;
  record?: RootRecord;
  onPractise(): void;
  onClose(): void;
}

const FOOLERS_SHOWN = 12;

export function RootDialog({ root, record, onPractise, onClose }: RootDialogProps): VNode {
  return (
    <Dialog title={formsOf(root)} onClose={onClose}>
      <p>
        <span aria-hidden="true">{root.picture}</span> Means <b>“{root.meaning}”</b> in {root.origin}.
      </p>
      <p class="quiet">
        {record
          ? `${record.right} right · ${record.wrong} wrong · ${record.missed} missed`
          : 'You have not played this root yet.'}
        {record?.fooledBy.length ? `. Fooled by: ${record.fooledBy.slice(0, FOOLERS_SHOWN).join(', ')}` : ''}
      </p>
      <div class="row">
        <button class="button primary" onClick={onPractise}>
          Practice this root
        </button>
        <button class="button" onClick={onClose}>
          Close
        </button>
      </div>
      <Glossary words={root.words} part={root} />
    </Dialog>
  );
}
