import type { VNode } from 'preact';
import { CopyButton } from '../kit/copy-button';
import type { Student } from '../store/book/people';
import './collecting.css';

/** Who has not turned in, to read or to copy. */
export function MissingList({ missing, turnedIn }: { missing: Student[]; turnedIn: number }): VNode {
  if (missing.length === 0) return <p key={turnedIn}>{`All ${turnedIn} have turned in.`}</p>;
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
