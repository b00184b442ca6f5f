import type { VNode } from 'preact';
import { bank } from '../../words/bank/bank';
import { labelOf } from '../../words/bank/labels';
import type { Part, Unit } from '../../words/bank/types';
import { DeskFrame } from '../kit/desk-frame';
import { Present } from './present';

const ADDRESS = '#/teacher/present';

function partsOf(unit: Unit): Part[] {
  return unit.parts.flatMap((id) => bank.parts.get(id) ?? []);
}

/** The warm-up of the unit with this number, or else the units to choose from. */
export function PresentUnit({ number }: { number: string }): VNode {
  const chosen = bank.units.find((unit) => String(unit.number) === number);
  if (chosen) return <Present key={number} title={chosen.name} parts={partsOf(chosen)} back={ADDRESS} />;
  return (
    <DeskFrame
      title="Present"
      subtitle="A five-minute warm-up for the projector. Students need no devices."
      back="#/teacher"
      current={ADDRESS}
    >
      <p>Choose a unit. To present your own list, open its assignment and press Present.</p>
      <ul class="present-units">
        {bank.units.map((unit) => (
          <li key={unit.number}>
            <a class="panel" href={`${ADDRESS}/${unit.number}`}>
              <b>{`${unit.number}. ${unit.name}`}</b>
              <span translate={false}>
                {partsOf(unit).map((part) => (
                  <span key={part.id}>{labelOf(part)}</span>
                ))}
              </span>
            </a>
          </li>
        ))}
      </ul>
    </DeskFrame>
  );
}
