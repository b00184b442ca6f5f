import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { encodeQR } from 'qr';
import { Dialog } from './dialog';
import './qr-code.css';

interface QrCodeProps {
  text: string;
  /** Says what it holds, as in "QR code of the link". */
  label: string;
  /** Shown beside it when it fills the screen. */
  title: string;
  /** Glare on a screen calls for more; across a room, fewer and larger squares matter most. */
  correction: 'low' | 'medium';
}

/** A picture, so that it can be copied onto a slide. */
export function QrCode({ text, label, title, correction }: QrCodeProps): VNode {
  const source = useMemo(() => encodeQR(text, 'data-url', { ecc: correction, border: 4, scale: 8 }), [text]);
  const [isLarge, setLarge] = useState(false);
  return (
    <div class="qr-code">
      <img src={source} alt={label} onClick={() => setLarge(true)} />
      <button class="button" onClick={() => setLarge(true)}>
        Fill the screen
      </button>
      {isLarge && (
        <Dialog title={title} onClose={() => setLarge(false)}>
          <img src={source} alt={label} />
          <button class="button" data-focus onClick={() => setLarge(false)}>
            Close
          </button>
        </Dialog>
      )}
    </div>
  );
}
