import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isPlayerDeleted, isStorageSlow, storageTrouble, wasRecordSetAside } from '../records/records';
import './storage-notice.css';

const TROUBLES = {
  denied: 'Storage is not available. You can play, but scores will not be kept.',
  full: 'Storage is full. New scores will be saved if you free some space before you leave.',
  blocked: 'Scores are not being saved. Close the arcade’s other tabs.',
  outdated: 'The arcade has been updated, so this tab cannot save scores.',
};
const SLOW = 'Storage is slow, and still working. Keep this tab open.';
const SET_ASIDE = 'A damaged record was set aside. The rest is safe.';
const DELETED = 'This player was deleted in another tab, so this tab cannot save scores.';

function noticeNow(): string {
  const trouble = storageTrouble();
  if (trouble) return TROUBLES[trouble];
  if (isPlayerDeleted()) return DELETED;
  if (isStorageSlow()) return SLOW;
  return wasRecordSetAside() ? SET_ASIDE : '';
}

/** The truth about storage. The screen moves down to make room for it. */
export function StorageNotice(): VNode {
  const bar = useRef<HTMLElement>(null);
  const [dismissed, setDismissed] = useState('');
  const message = noticeNow();

  useLayoutEffect(() => {
    setDismissed('');
    const element = bar.current;
    if (!message || !element) return;
    const makeRoom = (height: number): void =>
      document.documentElement.style.setProperty('--notice-height', `${height}px`);
    // Later, because resizing a stage from within an observer raises a loop error.
    const observer = new ResizeObserver(() => setTimeout(() => makeRoom(element.offsetHeight)));
    observer.observe(element);
    return () => {
      observer.disconnect();
      makeRoom(0);
    };
  }, [message]);

  return (
    <aside ref={bar} class="storage-notice" aria-label="Storage" aria-live="polite">
      {message && message !== dismissed && (
        <>
          <p key={message}>{message}</p>
          {message === SLOW && <progress aria-label="Working" />}
          {(message === TROUBLES.outdated || message === DELETED) && (
            <button class="button" onClick={() => location.reload()}>
              Reload
            </button>
          )}
          <button class="button" onClick={() => setDismissed(message)}>
            OK
          </button>
        </>
      )}
    </aside>
  );
}
