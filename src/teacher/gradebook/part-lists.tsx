import type { VNode } from 'preact';
import { type Assignment, MAX_TITLE_LETTERS } from '../../assignments/types';
import { KNOWING_NAMES, percentOf } from '../../learning/figures';
import { labelOf } from '../../words/bank/labels';
import { usualLevels } from '../lists/draft';
import { USUAL_STEPS } from '../lists/draft-schema';
import { Card } from '../kit/card';
import { DESK_ICONS } from '../kit/icons';
import { type Audience, saveIfNew } from '../store/shelf';
import { isWeak, type PartResult } from './parts';

const isHalfKnown = ({ known, unsure }: PartResult): boolean => 2 * known.right + unsure >= known.of;

const GROUPS: [name: string, tone: string, holds: (one: PartResult) => boolean][] = [
  [KNOWING_NAMES.notYet, 'weak', (one) => isWeak(one.known) && !isHalfKnown(one)],
  [KNOWING_NAMES.unsure, 'unsure', (one) => isWeak(one.known) && isHalfKnown(one)],
  [KNOWING_NAMES.known, 'secure', ({ known }) => known.of > 0 && !isWeak(known)],
  ['Practiced, but not checked', '', ({ known }) => known.of === 0],
];

/** With `hasCounts`, each part says how many students know it. */
export function PartLists({ results, hasCounts }: { results: PartResult[]; hasCounts?: boolean }): VNode {
  return (
    <>
      {GROUPS.map(([name, tone, holds]) => {
        const own = results.filter(holds);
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

interface Review {
  weakest: PartResult[];
  /** It takes this one's terms. */
  like: Assignment;
  /** It goes into the link, so it must hold no name. */
  title: string;
  audience?: Audience;
}

/** Makes an assignment of the weakest parts, and opens it. */
export async function assignAgain({ weakest, like, title, audience }: Review): Promise<void> {
  const assignment = {
    ...like,
    steps: USUAL_STEPS,
    levels: usualLevels(weakest.length),
    parts: weakest.map(({ set }) => set),
    title: title.slice(0, MAX_TITLE_LETTERS),
    follows: '',
    hasSentences: true,
    due: '',
  };
  location.hash = await saveIfNew(assignment, audience);
}

export function TeachAgain(review: Review): VNode | undefined {
  if (review.weakest.length === 0) return undefined;
  return (
    <Card title="Parts to teach again" badge={DESK_ICONS.again}>
      <ul class="desk-again" aria-label="Weakest parts">
        {review.weakest.map(({ part, known, catching }) => (
          <li key={part.id} style={{ '--share': `${percentOf(known) ?? percentOf(catching)}%` }}>
            <span>
              <b translate={false}>{labelOf(part)}</b> {part.meaning}
            </span>
            <span class="quiet">
              {known.of > 0 ? `known by ${known.right} of ${known.of}` : `catching ${percentOf(catching)}%`}
            </span>
          </li>
        ))}
      </ul>
      <button class="button filled" onClick={() => assignAgain(review)}>
        Make a review of these
      </button>
    </Card>
  );
}
