// From whatever she pastes or opens to filed codes.
import { signal } from '@preact/signals';
import { findTurnIns } from '../../assignments/find-turn-ins';
import { assignmentNamedBy } from '../../assignments/turn-in-code';
import { counted } from '../../core/text';
import type { Source } from '../../files/source';
import { byAssignment, codesIn, type Filed, fileCodes, TOO_MUCH } from '../store/collected';
import { namesOf, readShelf } from '../store/shelf';
import { NOT_LOADED, type RunJob } from '../kit/use-worker';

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

function describeFiling(filed: Filed[], titles: Map<string, string>, hereId: string): string {
  const isHere = ({ assignmentId }: Filed): number => Number(assignmentId === hereId);
  const hereFirst = [...filed].sort((a, b) => isHere(b) - isHere(a));
  const sentences = hereFirst.map(({ assignmentId, added, repeated }) => {
    const [title, all] = [titles.get(assignmentId), counted(added + repeated, 'code')];
    if (assignmentId === hereId)
      return `Added ${counted(added, 'code')}${repeated > 0 ? `, and left out ${counted(repeated, 'repeat')}` : ''}.`;
    if (title === undefined)
      return `Kept ${all} for an assignment that is not on this device: paste its link at the desk.`;
    return added > 0 ? `Filed ${counted(added, 'code')} under “${title}”.` : '';
  });
  const news = sentences.filter(Boolean);
  const more =
    news.length > MOST_NAMED
      ? [`And codes for ${counted(news.length - MOST_NAMED, 'more assignment')}.`]
      : [];
  const removed = filed.reduce((sum, each) => sum + each.removed, 0);
  const leftOut = removed > 0 ? [`Left out ${counted(removed, 'code')} that you had removed.`] : [];
  return (
    [...news.slice(0, MOST_NAMED), ...more, ...leftOut].join('\n') || 'You had all of these codes already.'
  );
}

/**
 * Files the codes in a text. `hereId` is the assignment or class whose page she is on. The address is of the
 * Results with the most new codes, as a form's sheet also holds every earlier week. For the same reason,
 * what she removed stays out until she asks to `restore` it.
 */
export async function collectText(
  text: string,
  hereId?: string,
  how: 'add' | 'restore' = 'add',
): Promise<Routed> {
  const codes = codesIn(text);
  if (!codes?.length) return { problem: codes ? NO_CODES : TOO_MUCH };
  const titles = namesOf(await readShelf());
  const ids = [...titles.keys()];
  const named = codes.map(({ turnIn, code }) => turnIn?.assignmentId ?? assignmentNamedBy(code));
  const isAllDamaged = codes.every(({ turnIn }) => !turnIn);
  const home =
    ids.find((id) => id === hereId) ??
    ids.find((id) => named.includes(id)) ??
    (isAllDamaged ? ids[0] : undefined);
  if (!home)
    return {
      problem: isAllDamaged
        ? `The turn-in code on line ${codes[0]?.line} is damaged. Ask for it again.`
        : NOT_HERE,
    };
  const filed = await fileCodes(byAssignment(codes, home, ids), how);
  const [most] = filed
    .filter(({ assignmentId }) => titles.has(assignmentId))
    .sort((a, b) => b.added - a.added || b.repeated - a.repeated);
  const id = most?.assignmentId ?? home;
  filingNote.value = {
    id: hereId ?? id,
    text: describeFiling(filed, titles, hereId ?? id),
    bringBack: filed.some(({ removed }) => removed > 0)
      ? () => collectText(text, hereId ?? id, 'restore')
      : undefined,
  };
  return { address: `#/teacher/${id}/results` };
}

/** Whether a text that may be anything, such as a list or a roster, is one of turn-in codes. */
function holdsCodes(text: string): boolean {
  return findTurnIns(text.slice(0, 100_000)).some(({ code }) => /^RAIN\d/i.test(code));
}

/** Files the codes in a file or a paste. Undefined if it has none. */
export async function collect(source: Source, runJob: RunJob, hereId?: string): Promise<Routed | undefined> {
  if (!(source instanceof File)) {
    if (!(hereId ? findTurnIns(source.text.slice(0, 100_000)).length > 0 : holdsCodes(source.text)))
      return undefined;
    // Only a sheet has cells to take apart. A pile of messages is read as it is.
    if (!/\t|[,;]"/.test(source.text)) return collectText(source.text, hereId);
  }
  const read = (await runJob('readSheetText', source)) ?? NOT_LOADED;
  if (typeof read === 'string') return { problem: read };
  return hereId || holdsCodes(read.text) ? collectText(read.text, hereId) : undefined;
}
