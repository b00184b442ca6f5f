import type { Sheet } from './blocks';
import { readFileBlocks, readPastedBlocks } from './read-blocks';
import { DAMAGED, ListRefusal } from './refusal';

/** A file, or what was typed or pasted. */
export type Source = File | { text: string; html?: string };

/** Resolves to what is read, or to the reason why nothing is. */
export async function orRefusal<Read>(read: () => Promise<Read>): Promise<Read | string> {
  try {
    return await read();
  } catch (error) {
    return error instanceof ListRefusal ? error.message : DAMAGED;
  }
}

export const bytesOf = async (file: File): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());

export async function sheetsOf(source: Source): Promise<Sheet[]> {
  return source instanceof File
    ? readFileBlocks(await bytesOf(source), source.name)
    : readPastedBlocks(source.text);
}
