import type { VNode } from 'preact';
import { collectionOf, currentPlayer, type Entry } from '../../records/records';
import { Icon } from '../../ui/icon';
import { focusFirst } from '../../ui/screen';
import { useStored } from '../../ui/use-stored';
import { daysUntil, describeDue } from '../due';
import { shareDone } from '../../learning/figures';
import { describeLeft } from '../describe-left';
import { type PlayerAssignment, PLAYER_ASSIGNMENTS } from '../player-assignments';
import './assignment-list.css';

const MOST_ON_MENU = 3;
/** Work that is overdue by more than this no longer comes first. */
const STALE_DAYS = 14;
const CROSS = 'M6 6l12 12M18 6L6 18';

/** What is to do comes first, soonest due first, and then the newest. */
function inOrder(entries: Entry<PlayerAssignment>[], now: number): Entry<PlayerAssignment>[] {
  const urgency = ({ data: { due, isTurnedIn } }: Entry<PlayerAssignment>): number => {
    const days = due ? daysUntil(due, now) : STALE_DAYS;
    return isTurnedIn ? 2e6 : days < -STALE_DAYS ? 1e6 : days;
  };
  return [...entries].reverse().sort((a, b) => urgency(a) - urgency(b));
}

function AssignmentLink({ assignment }: { assignment: PlayerAssignment }): VNode {
  const { route, code, title, due, isTurnedIn } = assignment;
  const left = describeLeft(assignment, assignment);
  const state = isTurnedIn ? '✓ Turned in' : left ? `To do: ${left}` : 'Finished. Now turn it in!';
  return (
    <a href={`#/${route}/${code}`} style={{ '--done': `${100 * shareDone(assignment, assignment)}%` }}>
      <b>{title || 'Assignment'}</b>
      {due && !isTurnedIn && <span class="assignment-due">{describeDue(due, Date.now())}</span>}
      <small key={state}>{state}</small>
    </a>
  );
}

/** The menu has room for the most pressing few. Without `allAt` it lists all, and each can be taken off. */
export function AssignmentList({ allAt }: { allAt?: string }): VNode | undefined {
  const playerId = currentPlayer().id;
  const rows = collectionOf(PLAYER_ASSIGNMENTS);
  const entries = useStored(rows.read, [rows], [playerId]);
  if (!entries?.length) return undefined;
  const all = inOrder(entries, Date.now());
  const shown = allAt
    ? all.filter(({ data }, index) => index === 0 || !data.isTurnedIn).slice(0, MOST_ON_MENU)
    : all;
  return (
    <nav class="assignment-list" aria-label="Your assignments">
      <ul>
        {shown.map(({ id, data }) => (
          <li key={id}>
            <AssignmentLink assignment={data} />
            {!allAt && (
              <button
                class="button round"
                aria-label={`Take ${data.title} off this list`}
                onClick={({ currentTarget }) => {
                  focusFirst(currentTarget.closest('main'));
                  void rows.remove([id]);
                }}
              >
                <Icon path={CROSS} />
              </button>
            )}
          </li>
        ))}
      </ul>
      {shown.length < entries.length && <a class="button" href={allAt}>{`All ${entries.length}`}</a>}
    </nav>
  );
}
