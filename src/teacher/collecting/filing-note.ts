import { signal } from '@preact/signals';
import { idOfCode } from '../../assignments/link';
import { counted } from '../../core/text';
import { readShelf } from '../storage';
import type { Filed } from './collected';

/** Where the last paste went, for the Results of the assignment with this id to show. */
export const filingNote = signal({ id: '', text: '' });

export async function noteFiling(id: string, filed: Filed[]): Promise<void> {
  const titles = new Map((await readShelf()).map(({ code, title }) => [idOfCode(code), title]));
  const sentences = filed.map(({ assignmentId, added, repeated }) => {
    const [title, all] = [titles.get(assignmentId), counted(added + repeated, 'code')];
    if (assignmentId === id)
      return `Added ${counted(added, 'code')}${repeated > 0 ? `, and left out ${counted(repeated, 'repeat')}` : ''}.`;
    return title === undefined
      ? `Kept ${all} for an assignment that is not on this device: paste its link at the desk.`
      : `Filed ${all} under “${title}”.`;
  });
  filingNote.value = { id, text: sentences.join('\n') };
}
