import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted, fold } from '../../core/text';
import { Dialog } from '../../ui/dialog';
import { bank } from '../../words/bank/bank';
import type { Part } from '../../words/bank/types';

interface BankPickerProps {
  ticked: Set<string>;
  onToggle(root: Part): void;
  onClose(): void;
}

export function BankPicker({ ticked, onToggle, onClose }: BankPickerProps): VNode {
  const [search, setSearch] = useState('');
  const wanted = fold(search).match(/[a-z]+/g) ?? [];
  const shown = bank.roots.filter(({ forms, meaning, origin }) =>
    wanted.every((word) => fold(`${forms.join()} ${meaning} ${origin}`).includes(word)),
  );
  return (
    <Dialog title="Pick from the bank" onClose={onClose}>
      <input
        type="search"
        aria-label="Search the bank"
        placeholder="Search: a root, a meaning, Greek or Latin"
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <button class="button filled" onClick={onClose}>
        Done ({counted(ticked.size, 'root')})
      </button>
      <div class="desk-bank">
        {shown.map((root) => (
          <label key={root.id}>
            <input type="checkbox" checked={ticked.has(root.id)} onChange={() => onToggle(root)} />
            <span>
              <b>{root.forms.join(', ')}</b> {root.meaning}
            </span>
          </label>
        ))}
        {shown.length === 0 && <p>The bank has no such root. You can still type it into your list.</p>}
      </div>
    </Dialog>
  );
}
