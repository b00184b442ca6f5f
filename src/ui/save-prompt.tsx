import type { VNode } from 'preact';
import { waitingFile } from '../platform/save-file';
import { Dialog } from './dialog';

/** Asks for the tap that lets the share sheet open. */
export function SavePrompt(): VNode | null {
  const file = waitingFile.value;
  if (!file) return null;
  return (
    <Dialog title="Your file is ready" closer="Cancel" onClose={() => file.answer(false)}>
      <p translate={false}>{file.name}</p>
      <button class="button primary" data-focus onClick={() => file.answer(true)}>
        Save it
      </button>
    </Dialog>
  );
}
