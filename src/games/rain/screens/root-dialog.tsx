import type { VNode } from 'preact';
import { Dialog } from '../../../ui/dialog';
import { definitionOf } from '../../../words/bank/explanations';
import type { Part } from '../../../words/bank/types';
import type { RootRecord } from '../rules/mastery';
import { formsOf } from '../wording';
import { MarkedWord } from './marked-word';
import './glossary.css';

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
        Means <b>“{root.meaning}”</b> in {root.origin}.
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
      <dl class="rain-glossary">
        {root.words.map((word) => (
          <div key={word}>
            <dt>
              <MarkedWord word={word} forms={root.forms} />
            </dt>
            <dd>{definitionOf(word)}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
