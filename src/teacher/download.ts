import { saveFile } from '../platform/save-file';

/** Saves text as a file named after an assignment. Returns the name. */
export function download(title: string, ending: string, type: string, text: string): string {
  const stem =
    title
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/[\p{L}\d]+/gu)
      ?.join('-') ?? 'roots';
  saveFile(stem + ending, new Blob([text], { type }));
  return stem + ending;
}
