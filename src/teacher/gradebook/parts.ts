// What students know, part by part. The latest Check of a part decides.
import type { SetPart } from '../../assignments/types';
import { catchShare, type Knowing, knowingOf, type Share, sumShares } from '../../learning/figures';
import type { Part } from '../../words/bank/types';
import type { Cell } from '../store/book/cells';
import { SECURE_PERCENT } from './wording';

const MOST_REVIEWED = 3;

export interface PartResult {
  part: Part;
  /** As she last set it. */
  set: SetPart;
  /** Students who know it, of those who were asked. */
  known: Share;
  unsure: number;
  catching: Share;
}

/** Parts, for each student on average. */
export interface Growth {
  known: number;
  asked: number;
}

export function isWeak({ right, of }: Share): boolean {
  return 100 * right < SECURE_PERCENT * of;
}

/** `rows` has each student's cells, oldest first. `growth` is after each column. */
export function learningOf(rows: Cell[][]): { partResults: PartResult[]; growth: Growth[] } {
  const parts = new Map<
    string,
    Pick<PartResult, 'part' | 'set'> & { knowers: Map<Cell[], Knowing>; catches: Share[] }
  >();
  const count = (knowers: Map<Cell[], Knowing>, knowing: Knowing): number =>
    [...knowers.values()].filter((one) => one === knowing).length;
  const growth = (rows[0] ?? []).map(({ assigned: { opened } }, week): Growth => {
    opened.parts.forEach((part, place) => {
      const { knowers = new Map<Cell[], Knowing>(), catches = [] } = parts.get(part.id) ?? {};
      for (const row of rows) {
        const { answers, tallies } = row[week]?.counted?.turnIn ?? {};
        if (answers?.has(place)) knowers.set(row, knowingOf(answers.get(place)));
        if (tallies?.has(place)) catches.push(catchShare(tallies.get(place)));
      }
      const set = opened.assignment.parts[place];
      if (set && knowers.size + catches.length > 0) parts.set(part.id, { part, set, knowers, catches });
    });
    const checked = [...parts.values()].filter(({ knowers }) => knowers.size > 0);
    const known = checked.reduce((sum, { knowers }) => sum + count(knowers, 'known'), 0);
    return { known: Math.round(known / rows.length), asked: checked.length };
  });
  const partResults = [...parts.values()].map(({ part, set, knowers, catches }) => ({
    part,
    set,
    known: { right: count(knowers, 'known'), of: knowers.size },
    unsure: count(knowers, 'unsure'),
    catching: sumShares(catches),
  }));
  return { partResults, growth };
}

/** Weakest first. Catching stands in only for a part that was never checked, and comes after those that were. */
export function weakestOf(partResults: PartResult[]): PartResult[] {
  const shareOf = ({ known, catching }: PartResult): Share => (known.of > 0 ? known : catching);
  const rank = (one: PartResult): number => Number(one.known.of === 0) + shareOf(one).right / shareOf(one).of;
  return partResults
    .filter((one) => isWeak(shareOf(one)))
    .sort((a, b) => rank(a) - rank(b) || a.unsure - b.unsure)
    .slice(0, MOST_REVIEWED);
}
