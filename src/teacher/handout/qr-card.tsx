import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { Dialog } from '../../ui/dialog';
import { LONGEST_QR_LINK } from '../../assignments/link';
import { Card } from '../kit/card';
import { DESK_ICONS } from '../kit/icons';

const LEAST_PIXELS = 1000;

/** A PNG, as she may want to copy it onto a slide. */
function qrImage(link: string): string {
  const { data, size } = encode(link, { ecc: 'L', boostEcc: true, border: 4 });
  const scale = Math.ceil(LEAST_PIXELS / size);
  const canvas = Object.assign(document.createElement('canvas'), {
    width: size * scale,
    height: size * scale,
  });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  data.forEach((row, y) =>
    row.forEach((isDark, x) => {
      context.fillStyle = isDark ? '#000' : '#fff';
      context.fillRect(x * scale, y * scale, scale, scale);
    }),
  );
  return canvas.toDataURL();
}

export function QrCard({ link, title }: { link: string; title: string }): VNode {
  const image = useMemo(() => (link.length <= LONGEST_QR_LINK ? qrImage(link) : ''), [link]);
  const [isLarge, setLarge] = useState(false);
  return (
    <Card title="Project a QR code" badge={DESK_ICONS.qr} class="desk-qr">
      {image ? (
        <>
          <img src={image} alt="QR code of the link" />
          <button class="button" onClick={() => setLarge(true)}>
            Fill the screen
          </button>
        </>
      ) : (
        <p>
          This list is too long for a QR code that scans. Send the link or the file, or split it into shorter
          lists.
        </p>
      )}
      {isLarge && (
        <Dialog title={title} onClose={() => setLarge(false)}>
          <img src={image} alt="QR code of the link" />
          <button class="button" data-focus onClick={() => setLarge(false)}>
            Close
          </button>
        </Dialog>
      )}
    </Card>
  );
}
