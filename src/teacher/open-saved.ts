import { idOfCode, LinkError } from '../assignments/link';
import { openAssignment, type Opened } from '../assignments/open-assignment';
import { bank } from '../words/bank/bank';
import { readShelf } from './store/shelf';

/** The assignment on the shelf with this id, or the reason why it cannot be opened. */
export async function openSaved(id: string): Promise<Opened | LinkError> {
  const saved = (await readShelf()).find(({ code }) => idOfCode(code) === id);
  return saved
    ? openAssignment(bank, saved.code)
    : new LinkError('This assignment is not on this device. Paste its link at the desk to bring it here.');
}
