import { signal } from '@preact/signals';
import { isHomeScreenApp } from './install';

/** Time for the slowest browser to have read the file. */
const KEEP_MS = 60_000;

/** A file that took so long to make that the share sheet needs a fresh tap. The app asks for one. */
export const waitingFile = signal<{ name: string; answer(isWanted: boolean): void } | undefined>(undefined);

function download(file: File): string {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
  return `Look for ${file.name} in your downloads.`;
}

function askForTap(name: string): Promise<boolean> {
  return new Promise<boolean>((answer) => (waitingFile.value = { name, answer })).finally(
    () => (waitingFile.value = undefined),
  );
}

async function share(file: File, mayAsk: boolean): Promise<string> {
  try {
    await navigator.share({ files: [file] });
    return `${file.name} went to the place you chose.`;
  } catch (error) {
    const needsTap = mayAsk && (error as DOMException).name === 'NotAllowedError';
    return needsTap && (await askForTap(file.name)) ? share(file, false) : `${file.name} was not saved.`;
  }
}

/** Resolves with a sentence that says what became of the file. A Home Screen app has no downloads, so it shares. */
export async function saveFile(name: string, content: Blob): Promise<string> {
  const file = new File([content], name, { type: content.type });
  return isHomeScreenApp() && navigator.canShare?.({ files: [file] }) ? share(file, true) : download(file);
}
