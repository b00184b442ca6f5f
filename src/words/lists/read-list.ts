import { readFileBlocks, readPastedBlocks } from './files/read-blocks';
import { readSheets } from './layouts/reading';
import { ListRefusal, PASTE_INSTEAD } from './refusal';
import type { ColumnChoices, ListReading } from './types';

export { ListRefusal, MAX_FILE_BYTES } from './refusal';
export type { ListReading } from './types';

/** Reads anything that a teacher might paste. Throws a `ListRefusal` if it holds no list. */
export function readListText(text: string, html = '', choices: ColumnChoices = {}): ListReading {
  try {
    return readSheets(readPastedBlocks(text, html), choices);
  } catch (error) {
    // An editor's HTML only colours the JSON or CSV that was copied from it.
    if (html && error instanceof ListRefusal) return readListText(text, '', choices);
    if (/^https?:\/\/\S+$/.test(text.trim()))
      throw new ListRefusal(`This is a link, not a list. ${PASTE_INSTEAD}`);
    throw error;
  }
}

/** Reads a file of any kind and encoding. Rejects with a `ListRefusal` if it cannot, or if it holds no list. */
export async function readListFile(
  bytes: Uint8Array,
  name: string,
  choices: ColumnChoices = {},
): Promise<ListReading> {
  return readSheets(await readFileBlocks(bytes, name), choices);
}
