import { findHandIns } from '../../assignments/find-hand-ins';
import { findLink, idOfCode, LinkError } from '../../assignments/link';
import { openAssignment } from '../../assignments/open-assignment';
import { bank } from '../../words/bank/bank';
import { codesIn, fileCodes, TOO_MUCH } from '../results/collected';
import { noteFiling } from '../results/filing-note';
import { readShelf, saveAssignment } from '../storage';

type Routed = { address: string } | { problem: string };

/** Leads to the Results of the assignment that most of them are for. */
async function routeCodes(text: string): Promise<Routed> {
  const codes = codesIn(text);
  if (!codes) return { problem: TOO_MUCH };
  const timesNamed = (id: string): number => codes.filter(({ handIn }) => handIn?.assignmentId === id).length;
  const [id] = (await readShelf())
    .map(({ code }) => idOfCode(code))
    .filter(timesNamed)
    .sort((a, b) => timesNamed(b) - timesNamed(a));
  if (!id)
    return {
      problem:
        'These hand-in codes are for an assignment that is not on this device. Paste its link here first.',
    };
  await noteFiling(id, await fileCodes(codes, id));
  return { address: `#/teacher/${id}/results` };
}

/**
 * A teacher pastes whatever she has into the first box she sees. For hand-in codes or an assignment's link,
 * this gives the address to go to, or the reason why not. For anything else it gives undefined.
 */
export async function routePasted(text: string): Promise<Routed | undefined> {
  if (findHandIns(text.slice(0, 100_000)).some(({ handIn }) => handIn)) return routeCodes(text);
  // A handout may end with last week's link, and is still a list.
  const link = text.trim().split('\n', 4).length < 4 && findLink(text);
  if (!link) return undefined;
  const opened = openAssignment(bank, link.code);
  return opened instanceof LinkError
    ? { problem: opened.message }
    : { address: await saveAssignment(opened.assignment) };
}
