import type { VNode } from 'preact';
import { Icon } from '../../ui/icon';
import { DESK_ICONS } from '../kit/icons';

interface DoubtProps {
  lead: string;
  details: string[];
  /** The name of the button that says that she has looked. */
  answer: string;
  onAnswer(): void;
}

/** The reader's doubt about a whole list, or about one part. */
export function Doubt({ lead, details, answer, onAnswer }: DoubtProps): VNode {
  return (
    <div class="desk-doubt">
      <Icon path={DESK_ICONS.flag} />
      <div>
        <b>{lead}</b>
        {details.map((detail) => (
          <p key={detail}>{detail}</p>
        ))}
      </div>
      <button
        class="button"
        onClick={({ currentTarget }) => {
          // The button is about to go, and focus must not go with it.
          currentTarget
            .closest('li, .desk-check')
            ?.querySelector<HTMLElement>('[aria-expanded], h2')
            ?.focus();
          onAnswer();
        }}
      >
        {answer}
      </button>
    </div>
  );
}
