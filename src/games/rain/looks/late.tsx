// The ways in to the buckets and skies. No screen waits for them, and none fails without them.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Dialog } from '../../../ui/dialog';
import { Icon } from '../../../ui/icon';

const BUCKET = 'M4 7c0-3 16-3 16 0S4 10 4 7l2.5 12c2 2 9 2 11 0L20 7M9.5 15q2.5 2 5 0';

const wardrobe = signal<typeof import('./wardrobe') | undefined>(undefined);
const hasFailed = signal(false);

function fetchWardrobe(): void {
  import('./wardrobe').then((loaded) => (wardrobe.value = loaded)).catch(() => (hasFailed.value = true));
}

export function LooksButton(): VNode {
  const [isOpen, setOpen] = useState(false);
  useEffect(fetchWardrobe, [isOpen]);
  const Chooser = wardrobe.value?.Chooser;
  const close = (): void => setOpen(false);
  return (
    <>
      <button class="button" onClick={() => setOpen(true)}>
        <Icon path={BUCKET} /> Buckets and skies
      </button>
      {isOpen && Chooser && <Chooser onClose={close} />}
      {isOpen && !Chooser && (
        <Dialog title="Buckets and skies" onClose={close}>
          <p key={String(hasFailed.value)}>
            {hasFailed.value ? 'They did not download. You can still play.' : 'Loading…'}
          </p>
          <button class="button" data-focus onClick={close}>
            Close
          </button>
        </Dialog>
      )}
    </>
  );
}

/** The bucket or sky that has just been unlocked, or else the next. */
export function Prize(): VNode | undefined {
  useEffect(fetchWardrobe, []);
  const PrizeCard = wardrobe.value?.PrizeCard;
  return PrizeCard && <PrizeCard />;
}
