import type { VNode } from 'preact';
import { labelOf } from '../../words/bank/labels';
import { isWeak } from './results/class-table';
import type { PartResult } from './parts';

const GROUPS: [name: string, tone: string, holds: (one: PartResult) => boolean][] = [
  ['Not yet known', 'weak', ({ known }) => isWeak(known)],
  ['Known', 'secure', ({ known }) => known.of > 0 && !isWeak(known)],
  ['Practiced, but not checked', '', ({ known }) => known.of === 0],
];

/** With `hasCounts`, each part says how many students know it. */
export function PartLists({
  partResults,
  hasCounts,
}: {
  partResults: PartResult[];
  hasCounts?: boolean;
}): VNode {
  return (
    <>
      {GROUPS.map(([name, tone, holds]) => {
        const own = partResults.filter(holds);
        const heading = `${name} (${own.length})`;
        return (
          own.length > 0 && (
            <div key={heading}>
              <h3>{heading}</h3>
              <ul class={`desk-tags ${tone}`} aria-label={name}>
                {own.map(({ part, known }) => (
                  <li key={part.id}>
                    <b translate={false}>{labelOf(part)}</b> {part.meaning}
                    {hasCounts && known.of > 0 && <small>{` ${known.right} of ${known.of}`}</small>}
                  </li>
                ))}
              </ul>
            </div>
          )
        );
      })}
    </>
  );
}
