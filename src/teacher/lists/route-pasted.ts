import { findLink, LinkError } from '../../assignments/link';
import { openAssignment } from '../../assignments/open-assignment';
import { bank } from '../../words/bank/bank';
import { collect, type Routed } from '../inbox/collect';
import type { Source } from '../../files/source';
import { saveIfNew } from '../store/shelf';
import type { RunJob } from '../kit/use-worker';

/**
 * A teacher brings whatever she has to the first box she sees. For turn-in codes or an assignment's link,
 * this gives the address to go to, or the reason why not. For anything else it gives undefined.
 */
export async function routePasted(source: Source, runJob: RunJob): Promise<Routed | undefined> {
  const collected = await collect(source, runJob);
  if (collected || source instanceof File) return collected;
  const { text } = source;
  // A handout may end with last week's link, and is still a list.
  const link = text.trim().split('\n', 4).length < 4 && findLink(text);
  if (!link) return undefined;
  const opened = openAssignment(bank, link.code);
  return opened instanceof LinkError
    ? { problem: opened.message }
    : { address: await saveIfNew(opened.assignment) };
}
