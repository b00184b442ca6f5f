import { type Context, FONT, paintSprite, type Sprite } from '../../../platform/paint';
import type { DropShape } from '../rules/geometry';
import { fadeDown, NAVY, WHITE } from './brush';

/** A round belly that sweeps up to a point, however wide its word. */
function traceDrop(context: Context, { width, height, belly }: DropShape): void {
  const [middle, waist, half] = [width / 2, height - belly, width / 2 - 1];
  // The wider the drop, the more its shoulders hollow out, to keep a tip on it.
  const hollow = Math.min(1, Math.max(0, width / height - 0.7));
  const shoulder = waist - belly * (0.8 + 0.25 * hollow);
  const [neckOut, neckDown] = [half * (0.3 - 0.2 * hollow), waist * (0.36 + 0.2 * hollow)];
  context.beginPath();
  context.moveTo(middle, 1);
  context.bezierCurveTo(middle + neckOut, neckDown, middle + half, shoulder, middle + half, waist);
  context.ellipse(middle, waist, half, belly - 1, 0, 0, Math.PI);
  context.bezierCurveTo(middle - half, shoulder, middle - neckOut, neckDown, middle, 1);
  context.closePath();
}

/** It is told the word alone, so a right drop cannot look unlike a wrong one. */
export function paintDrop(word: string, shape: DropShape, density: number): Sprite {
  const { width, height, belly, fontSize } = shape;
  const waist = height - belly;
  return paintSprite(width, height, density, (context) => {
    traceDrop(context, shape);
    context.fillStyle = fadeDown(context, 0, height, '#8fabe6', '#dbe6fb', WHITE, '#c3d3f5');
    context.fill();
    context.strokeStyle = WHITE;
    context.lineJoin = context.lineCap = 'round';
    context.lineWidth = 1.5;
    context.stroke();

    context.lineWidth = Math.max(2, belly * 0.08);
    context.beginPath();
    context.ellipse(width / 2, waist, width * 0.43, belly * 0.8, 0, 0.62, 1.3);
    context.strokeStyle = '#8fabe6';
    context.stroke();
    context.beginPath();
    context.moveTo(width * 0.485, waist * 0.36);
    context.quadraticCurveTo(width * 0.45, waist * 0.48, width * 0.38, waist * 0.58);
    context.strokeStyle = WHITE;
    context.stroke();

    context.font = `700 ${fontSize}px ${FONT}`;
    context.textAlign = 'center';
    context.fillStyle = NAVY;
    context.fillText(word, width / 2, waist + fontSize * 0.32, width - fontSize * 0.8);
  });
}
