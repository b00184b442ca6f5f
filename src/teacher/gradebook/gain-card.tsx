import type { VNode } from 'preact';
import { counted } from '../../core/text';
import { Card } from '../kit/card';
import { DESK_ICONS } from '../kit/icons';
import { meanOf } from '../store/book/book';
import type { Cell } from '../store/book/cells';
import { rounded, signed } from './wording';

/** For an "after". Only students who took both Checks are compared. */
export function GainCard({ title, cells }: { title: string; cells: Cell[] }): VNode | undefined {
  const both = cells.filter(({ score, before }) => score !== undefined && before !== undefined);
  const [then, now] = [meanOf(both.map(({ before }) => before)), meanOf(both.map(({ score }) => score))];
  if (then === undefined || now === undefined) return undefined;
  const text = `From ${rounded(then)}% before to ${rounded(now)}% after, for the ${counted(both.length, 'student')} who took both.`;
  return (
    <Card title={title} badge={DESK_ICONS.tick}>
      <p key={text} class="book-gain">
        <b>{signed(now - then)} points</b> <span>{text}</span>
      </p>
    </Card>
  );
}
