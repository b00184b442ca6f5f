import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Icon, ICONS } from '../../ui/icon';
import { LEAST_WORDS } from '../../assignments/types';
import { labelOf, labelsOf } from '../../words/bank/labels';
import { DESK_ICONS } from '../kit/icons';
import { Doubt } from './doubt';
import { toppedOf } from './draft';
import { MarkedSource } from './marked-source';
import { PartFields, type PartProps } from './part-fields';

/** One part of the preview: what was read, what was added, and what needs her. */
export function PartRow({ listed, onChange, onRemove }: PartProps & { onRemove(): void }): VNode {
  const { set, part, choices, problem, warnings } = toppedOf(listed);
  const isAsking = choices.length > 0 && !listed.meaning;
  const [isOpen, setOpen] = useState(Boolean(problem) && !isAsking);
  const editButton = useRef<HTMLButtonElement>(null);
  const name = labelsOf(part) || 'new part';
  const added = part.words.slice(set.words.length);
  const offers = isAsking ? choices : choices.filter(({ words }) => words.length >= LEAST_WORDS);
  return (
    <li class={`desk-part ${problem ? 'flagged' : ''} ${listed.source ? 'sourced' : ''}`}>
      <div class="desk-part-name">
        <h3 translate={false}>{name}</h3>
        <p>
          {part.meaning} {part.meaning && !listed.meaning && <small>from the bank</small>}
        </p>
      </div>
      <p class="desk-part-words">
        <b>{set.words.join(', ')}</b>{' '}
        {added.length > 0 && (
          <span>
            <small>+{added.length} from the bank</small> {added.join(', ')}
          </span>
        )}
      </p>
      <div class="desk-part-buttons">
        <button
          ref={editButton}
          class="button round bare"
          aria-label={`Edit ${name}`}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          <Icon path={isOpen ? DESK_ICONS.tick : ICONS.pencil} />
        </button>
        <button class="button round bare" aria-label={`Remove the part ${name}`} onClick={onRemove}>
          <Icon path={DESK_ICONS.bin} />
        </button>
      </div>
      {listed.source && <MarkedSource listed={listed} />}
      {(problem || offers.length > 0) && (
        <div class="row desk-part-problem">
          {problem && <Icon path={DESK_ICONS.flag} />}
          <p>
            {isAsking ? 'Which one do you mean?' : problem}{' '}
            {!isAsking && offers.length > 0 && 'Top it up from this part of the bank?'}
          </p>
          {offers.map(({ id, kind, forms, meaning }) => (
            <button
              key={id}
              class="button"
              onClick={() => {
                editButton.current?.focus();
                onChange({ bankId: id });
                setOpen(isOpen || Boolean(toppedOf({ ...listed, bankId: id }).problem));
              }}
            >
              {labelOf(
                { kind, forms },
                forms.find((form) => listed.forms.includes(form)),
              )}
              : {meaning}
            </button>
          ))}
        </div>
      )}
      {warnings.map((warning) => (
        <p key={warning} class="desk-note">
          {warning}
        </p>
      ))}
      {listed.doubt && (
        <Doubt
          lead={listed.doubt.reason}
          details={listed.source ? [] : [listed.doubt.source]}
          answer="It is right"
          onAnswer={() => onChange({ doubt: undefined })}
        />
      )}
      {isOpen && <PartFields listed={listed} onChange={onChange} />}
    </li>
  );
}
