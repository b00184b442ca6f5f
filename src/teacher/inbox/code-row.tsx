import type { ComponentChildren, VNode } from 'preact';
import type { Found } from '../../assignments/find-turn-ins';
import { Icon } from '../../ui/icon';
import { DESK_ICONS } from '../kit/icons';

interface CodeRowProps {
  found: Found;
  onRemove(): void;
  children: ComponentChildren;
}

/** A code as it was pasted, in a list of class `desk-codes`. */
export function CodeRow({ found: { line, context, code, turnIn }, onRemove, children }: CodeRowProps): VNode {
  return (
    <li>
      <div>
        {children}
        <p class="quiet" translate={false}>
          Line {line}: {context} {code.slice(0, 24)}…
        </p>
      </div>
      <button
        class="button round bare"
        aria-label={`Remove the code of ${turnIn?.nickname ?? `line ${line}`}`}
        onClick={onRemove}
      >
        <Icon path={DESK_ICONS.bin} />
      </button>
    </li>
  );
}
