import { saveFile } from '../../platform/save-file';

/** Saves a file named after an assignment. Resolves with what became of it. */
export function download(title: string, ending: string, type: string, contents: BlobPart): Promise<string> {
  const stem =
    title
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/[\p{L}\d]+/gu)
      ?.join('-') ?? 'roots';
  return saveFile(stem + ending, new Blob([contents], { type }));
}
