// From whatever she pastes or opens to filed codes.
import { signal } from '@preact/signals';
import { findTurnIns } from '../../assignments/find-turn-ins';
import { counted } from '../../core/text';
import type { Source } from '../../files/source';
import { NOT_LOADED, type RunJob } from '../kit/use-worker';
import { titlesOf } from '../store/book/book';
import { distinct } from '../store/book/groups';
import { readShelf } from '../store/shelf';
import { type Arrival, storeSubmissions, submissionOf } from '../store/submissions';

export const NO_CODES = 'There is no turn-in code in this. Codes start with RAIN.';
const NOT_HERE =
  'These turn-in codes are for an assignment that is not on this device. Paste its link at the desk first.';
const MOST_NAMED = 4;

export type Routed = { address: string } | { problem: string };

/** Where the last paste went, for the assignment or class with this id to show. */
export const filingNote = signal<{ id: string; text: string; bringBack?(): Promise<Routed> }>({
  id: '',
  text: '',
});

interface Tally {
  id: string;
  added: number;
  repeated: number;
}

function describeFiling(
  tallies: Tally[],
  removed: number,
  titles: Map<string, string>,
  hereId: string,
): string {
  const hereFirst = [...tallies].sort((a, b) => Number(b.id === hereId) - Number(a.id === hereId));
  const news = hereFirst.flatMap(({ id, added, repeated }) => {
    if (id === hereId)
      return `Added ${counted(added, 'code')}${repeated > 0 ? `, and left out ${counted(repeated, 'repeat')}` : ''}.`;
    if (!titles.has(id))
      return `Kept ${counted(added + repeated, 'code')} for an assignment that is not on this device: paste its link at the desk.`;
    return added > 0 ? `Filed ${counted(added, 'code')} under “${titles.get(id)}”.` : [];
  });
  const lines = [
    ...news.slice(0, MOST_NAMED),
    news.length > MOST_NAMED && `And codes for ${counted(news.length - MOST_NAMED, 'more assignment')}.`,
    removed > 0 && `Left out ${counted(removed, 'code')} that you had removed.`,
  ];
  return lines.filter(Boolean).join('\n') || 'You had all of these codes already.';
}

/**
 * `hereId` is the assignment or class whose page she is on. The address is of the Results with the most new codes, as a
 * form's sheet also holds every earlier week. For the same reason, what she removed stays out until she asks for it.
 */
async function collectArrivals(arrivals: Arrival[], hereId = '', bringsBack = false): Promise<Routed> {
  const shelf = await readShelf();
  const [titles, ids, now] = [titlesOf(shelf), shelf.map(({ id }) => id), Date.now()];
  const submissions = arrivals.map((arrival, place) =>
    submissionOf(arrival, now + place / arrivals.length, '', ids),
  );
  const isAllDamaged = submissions.every(({ player }) => !player);
  let home =
    [hereId, ...submissions.map(({ assignmentId }) => assignmentId)].find((id) => titles.has(id)) ??
    (isAllDamaged ? ids[0] : undefined);
  if (!home)
    return {
      problem: isAllDamaged
        ? `The turn-in code on line ${arrivals[0]?.line} is damaged. Ask for it again.`
        : NOT_HERE,
    };
  const first = home;
  // A code that has lost its start most likely belongs with the row above it.
  for (const one of submissions) home = titles.has((one.assignmentId ||= home)) ? one.assignmentId : home;
  const outcomes = await storeSubmissions(submissions, bringsBack);
  const tallies = distinct(submissions.map(({ assignmentId }) => assignmentId)).map((id): Tally => {
    const own = outcomes.filter((_, place) => submissions[place]?.assignmentId === id);
    return {
      id,
      added: own.filter((one) => one === 'added').length,
      repeated: own.filter((one) => one === 'repeated').length,
    };
  });
  const removed = outcomes.filter((one) => one === 'removed').length;
  const { id = first } =
    tallies
      .filter((one) => titles.has(one.id))
      .sort((a, b) => b.added - a.added || b.repeated - a.repeated)[0] ?? {};
  filingNote.value = {
    id: hereId || id,
    text: describeFiling(tallies, removed, titles, hereId || id),
    bringBack: removed > 0 ? () => collectArrivals(arrivals, hereId || id, true) : undefined,
  };
  return { address: `#/teacher/${id}/results` };
}

/** Files the codes in a file or a paste. Undefined if it has none. Without `hereId` it may be anything, such as a list or a roster. */
export async function collect(source: Source, runJob: RunJob, hereId?: string): Promise<Routed | undefined> {
  const hasCodes = (codes: { code: string }[]): boolean =>
    codes.some(({ code }) => hereId || /^RAIN\d/i.test(code));
  if (!(source instanceof File || hereId || hasCodes(findTurnIns(source.text.slice(0, 100_000), 100))))
    return undefined;
  const read = (await runJob('readCodes', source, Date.now())) ?? NOT_LOADED;
  if (typeof read === 'string') return { problem: read };
  return hasCodes(read) ? collectArrivals(read, hereId) : undefined;
}
