import type { VNode } from 'preact';
import { Choice } from './choice';
import type { Pace } from '../learning/lesson';
import { PACE_OPTIONS, PACES } from '../learning/paces';

interface PaceChoiceProps {
  label?: string;
  paces?: readonly Pace[];
  pace: Pace;
  onChange(pace: Pace): void;
}

/** Absent where there is only one. */
export function PaceChoice({
  label = 'Pace',
  paces = PACES,
  pace,
  onChange,
}: PaceChoiceProps): VNode | undefined {
  if (paces.length < 2) return;
  const options = PACE_OPTIONS.filter(([option]) => paces.includes(option));
  return <Choice label={label} options={options} value={pace} onChange={onChange} />;
}
