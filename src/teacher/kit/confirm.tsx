import type { VNode } from 'preact';
import { Dialog } from '../../ui/dialog';

interface ConfirmDeleteProps {
  title: string;
  text: string;
  onDelete(): void;
  onClose(): void;
}

export function ConfirmDelete({ title, text, onDelete, onClose }: ConfirmDeleteProps): VNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      <div class="row">
        <button class="button" data-focus onClick={onClose}>
          Keep it
        </button>
        <button class="button" onClick={() => (onClose(), onDelete())}>
          Delete
        </button>
      </div>
    </Dialog>
  );
}
