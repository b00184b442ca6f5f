import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { prepareSounds } from '../../../platform/sound';
import { lazy } from '../../../ui/lazy';

const ScanDialog = lazy(async () => (await import('./scan-dialog')).ScanDialog);

/** The one thing that opens the camera. */
export function ScanButton(page: { assignmentId?: string; classId?: string }): VNode {
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => prepareSounds(['chime', 'bump']), []);
  return (
    <>
      <button class="button" onClick={() => setOpen(true)}>
        Scan
      </button>
      {isOpen && <ScanDialog {...page} onClose={() => setOpen(false)} />}
    </>
  );
}
