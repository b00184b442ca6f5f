import { findHandIns } from '../../assignments/find-hand-ins';
import { findLink, idOfCode, LinkError } from '../../assignments/link';
import { openAssignment } from '../../assignments/open-assignment';
import { isTooMuch, TOO_MUCH } from '../results/paste-limit';
import { bank } from '../../words/bank/bank';
import { readPasted, readShelf, saveAssignment, writePasted } from '../storage';

/**
 * A teacher pastes whatever she has into the first box she sees. For hand-in codes or an assignment's link,
 * this gives the address to go to, or the reason why not. For anything else it gives undefined.
 */
export async function routePasted(
  text: string,
): Promise<{ address: string } | { problem: string } | undefined> {
  const ids = findHandIns(text.slice(0, 100_000)).flatMap(({ handIn }) => handIn?.assignmentId ?? []);
  if (ids.length > 0) {
    const timesNamed = (id: string): number => ids.filter((other) => other === id).length;
    const [id] = (await readShelf())
      .map(({ code }) => idOfCode(code))
      .filter(timesNamed)
      .sort((a, b) => timesNamed(b) - timesNamed(a));
    if (!id)
      return {
        problem:
          'These hand-in codes are for an assignment that is not on this device. Paste its link here first.',
      };
    const pasted = `${await readPasted(id)}\n${text}`.trim();
    if (isTooMuch(pasted)) return { problem: TOO_MUCH };
    await writePasted(id, pasted);
    return { address: `#/teacher/${id}/results` };
  }
  // A handout may end with last week's link, and is still a list.
  const code = text.trim().split('\n', 4).length < 4 && findLink(text)?.code;
  if (!code) return undefined;
  const opened = openAssignment(bank, code);
  return opened instanceof LinkError
    ? { problem: opened.message }
    : { address: await saveAssignment(opened.assignment) };
}
