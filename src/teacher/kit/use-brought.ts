import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Source } from '../../files/source';

/** A text box is slow to lay out more than this. */
export const MOST_SHOWN_LETTERS = 50_000;

/**
 * Takes what is pasted or dropped anywhere on the page, unless she is editing a field. With no `box` of its
 * own, it takes only what no box has. True while something is dragged over the page.
 */
export function useBrought(
  bring: (sources: Source[]) => unknown,
  box?: RefObject<HTMLTextAreaElement | null>,
): boolean {
  const [isDragging, setDragging] = useState(false);
  const latest = useRef(bring);
  latest.current = bring;
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const take = (event: Event, data: DataTransfer | null): void => {
      const pasted = data?.getData('text/plain') ?? '';
      const field = (event.target as Element).closest?.('input, textarea, dialog');
      // A spreadsheet's cells also come as a picture, so text goes first.
      const isText = pasted && (event.type === 'paste' || !data?.files.length);
      const sources = isText
        ? [{ text: pasted, html: data?.getData('text/html') }]
        : [...(data?.files ?? [])];
      const isEditing =
        field && (field !== box?.current || (box.current.value && pasted.length <= MOST_SHOWN_LETTERS));
      setDragging(false);
      if (sources.length === 0 || (isEditing && isText) || event.defaultPrevented) return;
      event.preventDefault();
      latest.current(sources);
    };
    const hover = (event: DragEvent): void => {
      event.preventDefault();
      setDragging(event.type === 'dragover');
    };
    // Events reach the window after the document.
    const target: GlobalEventHandlers = box ? document : window;
    target.addEventListener('paste', (event) => take(event, event.clipboardData), { signal });
    target.addEventListener('drop', (event) => take(event, event.dataTransfer), { signal });
    target.addEventListener('dragover', hover, { signal });
    target.addEventListener('dragleave', hover, { signal });
    return () => listening.abort();
  }, []);
  return isDragging;
}
