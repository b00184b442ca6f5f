import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LEAST_WORDS } from '../../assignments/types';
import { counted, fold } from '../../core/text';
import { Choice } from '../../ui/choice';
import { Dialog } from '../../ui/dialog';
import { bank } from '../../words/bank/bank';
import { labelOf, labelsOf } from '../../words/bank/labels';
import type { BankPart, Part, PartKind, Unit } from '../../words/bank/types';
import { Tick } from '../kit/fields';
import { useSetUnits } from './term/set-units';
import './bank-picker.css';

const SHELVES = [
  ['units', 'Units'],
  ['prefix', 'Prefixes'],
  ['root', 'Roots'],
  ['suffix', 'Suffixes'],
] as const;

const playable = [...bank.parts.values()]
  .filter(({ words }) => words.length >= LEAST_WORDS)
  .sort((a, b) => a.forms.join().localeCompare(b.forms.join(), 'en'));

interface BankPickerProps {
  ticked: Set<string>;
  onToggle(part: Part): void;
  onPickUnit(unit: Unit, parts: Part[]): void;
  onClose(): void;
}

function UnitButtons({ ticked, onPickUnit }: Pick<BankPickerProps, 'ticked' | 'onPickUnit'>): VNode {
  const setUnits = useSetUnits();
  return (
    <div class="desk-bank desk-units">
      {bank.units.map((unit) => {
        const parts = unit.parts.flatMap((id) => bank.parts.get(id) ?? []);
        return (
          <button key={unit.number} onClick={() => onPickUnit(unit, parts)}>
            <strong>
              <small>Unit {unit.number}</small> {unit.name}{' '}
              {setUnits?.has(unit.number) && <small>✓ already set</small>}{' '}
              {unit.parts.every((id) => ticked.has(id)) && <small>✓ in your list</small>}
            </strong>
            {parts.map((part) => (
              <span key={part.id}>
                <span aria-hidden="true">{part.picture}</span> <b translate={false}>{labelOf(part)}</b>{' '}
                {part.meaning}{' '}
              </span>
            ))}
          </button>
        );
      })}
    </div>
  );
}

function matches(part: BankPart, wanted: string[]): boolean {
  const text = fold([part.forms, part.meaning, part.wordings, part.origin, part.kind].join());
  return wanted.every((word) => text.includes(word));
}

export function BankPicker({ ticked, onToggle, onPickUnit, onClose }: BankPickerProps): VNode {
  const [shelf, setShelf] = useState<PartKind | 'units'>('units');
  const [search, setSearch] = useState('');
  const wanted: string[] = fold(search).match(/[a-z]+/g) ?? [];
  // A search looks on every shelf: she may not know whether the bank calls "tele" a part or a prefix.
  const isSpelled = (part: Part): number => Number(part.forms.some((form) => wanted.includes(form)));
  const shown = playable
    .filter((part) => (wanted.length > 0 ? matches(part, wanted) : part.kind === shelf))
    .sort((a, b) => isSpelled(b) - isSpelled(a));
  return (
    <Dialog title="Pick from the bank" onClose={onClose}>
      <div class="desk-bank-tools">
        <Choice
          label="Show"
          options={SHELVES}
          value={wanted.length > 0 ? undefined : shelf}
          onChange={(chosen = 'units') => (setShelf(chosen), setSearch(''))}
        />
        <input
          type="search"
          aria-label="Search the bank"
          placeholder="Part or meaning"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        <button class="button filled" onClick={onClose}>
          Done ({counted(ticked.size, 'part')})
        </button>
      </div>
      {shelf === 'units' && wanted.length === 0 ? (
        <UnitButtons ticked={ticked} onPickUnit={onPickUnit} />
      ) : (
        <div class="desk-bank">
          {shown.map((part) => (
            <Tick key={part.id} isOn={ticked.has(part.id)} onChange={() => onToggle(part)}>
              <span aria-hidden="true">{part.picture}</span>
              <span>
                <b translate={false}>{labelsOf(part)}</b> {part.meaning}
              </span>
            </Tick>
          ))}
          {shown.length === 0 && <p>The bank has no such part. You can still type it into your list.</p>}
        </div>
      )}
    </Dialog>
  );
}
