import type { VNode } from 'preact';
import { CopyButton } from '../kit/copy-button';
import { isOwed } from '../store/book/book';
import type { Cell } from '../store/book/cells';
import type { Student } from '../store/book/people';
import './collecting.css';

/** Who has not turned in, to read or to copy. */
export function MissingList({ rows }: { rows: { student: Student; cell?: Cell }[] }): VNode {
  const missing = rows.filter(({ cell }) => cell && isOwed(cell)).map(({ student }) => student);
  const turnedIn = rows.filter(({ cell }) => cell?.score !== undefined).length;
  const done =
    turnedIn === rows.length
      ? `All ${turnedIn} have turned in.`
      : `${turnedIn} turned in. Nobody else owes it.`;
  if (missing.length === 0) return <p key={done}>{done}</p>;
  const count = `${turnedIn} turned in, ${missing.length} to come:`;
  const emails = missing.flatMap(({ email }) => email || []).join(', ');
  return (
    <>
      <p key={count}>{count}</p>
      <ul class="desk-tags desk-missing" aria-label="Not turned in" tabIndex={0} translate={false}>
        {missing.map(({ id, label }) => (
          <li key={id}>
            <bdi>{label}</bdi>
          </li>
        ))}
      </ul>
      <div class="row">
        <CopyButton label="Copy names" text={missing.map(({ label }) => label).join('\n')} />
        {emails && <CopyButton label="Copy emails" text={emails} />}
      </div>
    </>
  );
}
