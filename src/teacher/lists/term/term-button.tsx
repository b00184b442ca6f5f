import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../../../ui/icon';
import { DESK_ICONS } from '../../kit/icons';
import type { Draft } from '../draft-schema';
import { TermDialog } from './term-dialog';

/** From the sections of her list or, if it has none, from the bank's units. */
export function TermButton({ draft }: { draft: Draft }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button class="button" onClick={() => setOpen(true)}>
        <Icon path={DESK_ICONS.shelf} />
        {draft.sections.length > 0 ? 'Set a term: one section a week' : 'Set a term'}
      </button>
      {isOpen && <TermDialog draft={draft} onClose={() => setOpen(false)} />}
    </>
  );
}
