// A card's face: a foil frame, a window with its picture, and a plate with its text.
import { hashText } from '../../../core/hash';
import { type Context, FONT, paintSprite, type Sprite, traceRoundedBox } from '../../../platform/paint';
import type { Face } from '../decks/deck';
import type { CardSize } from '../rules/card-size';
import { SPECIAL_CARDS } from '../rules/picture-words';
import type { Card } from '../rules/types';
import { type Box, fillBox, GOLD, paintAnswer, paintFitted, paintWord } from './lettering';

/** What decides how a card looks. */
export type Shown = Pick<Card, 'kind' | 'word' | 'letters' | 'typed' | 'prompt' | 'isShown'>;

type Foil = readonly [light: string, middle: string, dark: string];

const FOILS: Foil[] = [
  ['#e2c6ff', '#9a55f5', '#341678'],
  ['#b5d4ff', '#3f7bff', '#15266f'],
  ['#ffe0a8', '#f58a24', '#712608'],
  ['#ffc2ee', '#e040ae', '#5c0f56'],
];
const SPECIAL_FOILS = {
  freeze: ['#ffffff', '#8fe3ff', '#1d6fb0'],
  life: ['#ffe3e6', '#ff4d67', '#8a0a2a'],
} as const;
const LOST_FOIL: Foil = ['#ffffff', '#ffd54a', '#8a5a00'];
const STOCK = '#0d1230';
const NOTE = '#cfd9ff';
const RAYS = 14;
/** How far the shadow falls, right and down. */
const SHADOW = 12;

interface Layout {
  rim: number;
  radius: number;
  window: Box;
  text: Box;
  /** For a root and its meaning, or for an answer. */
  under: Box;
}

function layOut({ width, height, isCompact, pictureWidth }: CardSize, card: Shown, face: Face): Layout {
  const rim = Math.max(2, Math.round(height * (isCompact ? 0.04 : 0.018)));
  const inset = rim + (isCompact ? 2 : rim);
  const [across, down] = [width - 2 * inset, height - 2 * inset];
  const share = card.prompt ? 0.47 : face.note ? 0.61 : 0.72;
  // The text of a compact card leads, as its left edge is the last to leave the table.
  const window = isCompact
    ? { x: width - pictureWidth, y: inset, width: pictureWidth - inset, height: down }
    : { x: inset, y: inset, width: across, height: down * share };
  const plate = isCompact
    ? { x: inset + 2, y: inset, width: Math.min(window.x, width - inset) - inset - 5, height: down }
    : { x: inset + 1, y: inset + window.height + rim, width: across - 2, height: down - window.height - rim };
  const textHeight = plate.height * (card.prompt ? 0.56 : face.note ? 0.63 : 1);
  return {
    rim,
    radius: height * (isCompact ? 0.16 : 0.065),
    window,
    text: { ...plate, height: textHeight },
    under: { ...plate, y: plate.y + textHeight, height: plate.height - textHeight },
  };
}

function paintStock(
  context: Context,
  { width, height }: CardSize,
  { rim, radius }: Layout,
  foil: Foil,
): void {
  // Stacked, as a blur is slow to paint.
  const fall = Math.min(SHADOW, height / 9);
  for (const step of [1, 0.75, 0.5, 0.25]) {
    fillBox(
      context,
      '#00060f2e',
      { x: 2, y: 4, width: width - 2 + fall * step * 0.7, height: height - 4 + fall * step },
      radius + fall * step,
    );
  }
  const shine = context.createLinearGradient(0, 0, width, height);
  [0, 1, 0, 1, 1].forEach((tone, index) => shine.addColorStop(index / 4, foil[tone] ?? ''));
  fillBox(context, shine, { x: 0, y: 0, width, height }, radius);
  fillBox(context, STOCK, { x: rim, y: rim, width: width - 2 * rim, height: height - 2 * rim }, radius - rim);
}

function paintWindow(
  context: Context,
  box: Box,
  radius: number,
  [light, middle, dark]: Foil,
  picture: string,
): void {
  const [x, y, reach] = [
    box.x + box.width / 2,
    box.y + box.height / 2,
    Math.hypot(box.width, box.height) / 2,
  ];
  const glow = context.createRadialGradient(x, y, 0, x, y, reach);
  glow.addColorStop(0, light);
  glow.addColorStop(0.5, middle);
  glow.addColorStop(1, dark);
  context.save();
  fillBox(context, glow, box, radius);
  context.clip();
  context.beginPath();
  for (let ray = 0; ray < RAYS; ray++) {
    context.moveTo(x, y);
    context.arc(x, y, reach, (2 * Math.PI * ray) / RAYS, (2 * Math.PI * (ray + 0.45)) / RAYS);
  }
  context.fillStyle = '#ffffff14';
  context.fill();
  const size = Math.min(box.width, box.height) * 0.68;
  context.font = `${size}px ${FONT}`;
  context.fillStyle = '#fff';
  context.fillText(picture, x, y + size * 0.07);
  context.restore();
}

/** Paints over the part that typing changes, and leaves the picture be. */
export function markCard(context: Context, card: Shown, face: Face, size: CardSize): void {
  const { text, under } = layOut(size, card, face);
  fillBox(context, STOCK, card.prompt ? under : text, 0);
  if (card.prompt) paintAnswer(context, card, card.prompt.kind, under);
  else paintWord(context, card, text, Math.min(size.fontSize, text.height / 1.3));
}

/** With `answer`, it is the card as it comes back once it is lost. */
export function paintCard(card: Shown, face: Face, size: CardSize, density: number, answer?: string): Sprite {
  const layout = layOut(size, card, face);
  const { window, text, under, radius, rim } = layout;
  const own = card.kind === 'plain' ? FOILS[hashText(card.word) % FOILS.length] : SPECIAL_FOILS[card.kind];
  const foil = answer || !own ? LOST_FOIL : own;
  return paintSprite(size.width + SHADOW, size.height + SHADOW, density, (context) => {
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    paintStock(context, size, layout, foil);
    if (window.width > 0) paintWindow(context, window, radius * 0.55, foil, face.picture);
    if (face.note) paintFitted(context, face.note, under, Math.max(13, size.fontSize * 0.62), NOTE, 500);
    if (!answer) markCard(context, card, face, size);
    if (!card.prompt) return;
    paintFitted(context, card.word, text, size.fontSize * 1.05, '#fff');
    if (answer) {
      fillBox(context, GOLD, under, radius * 0.55);
      paintFitted(context, answer, under, size.fontSize, STOCK);
    } else if (card.kind !== 'plain') {
      const side = Math.max(18, window.height * 0.3);
      const badge = { x: window.x + window.width - side, y: window.y, width: side, height: side };
      fillBox(context, STOCK, badge, rim);
      paintFitted(context, SPECIAL_CARDS[card.kind].picture, badge, side * 0.7, '#fff');
    }
  });
}

export function paintCardBack(size: CardSize, density: number): Sprite {
  const { width, height } = size;
  return paintSprite(width + SHADOW, height + SHADOW, density, (context) => {
    const radius = Math.min(14, height / 6);
    fillBox(context, GOLD, { x: 0, y: 0, width, height }, radius);
    // About as light as a face, so that a flip is no flash.
    fillBox(context, '#43269a', { x: 3, y: 3, width: width - 6, height: height - 6 }, radius - 3);
    context.strokeStyle = GOLD;
    context.translate(width / 2, height / 2);
    context.rotate(Math.PI / 4);
    for (const share of [0.12, 0.3, 0.48]) {
      const side = Math.min(width, height) * share;
      traceRoundedBox(context, -side / 2, -side / 2, side, side, 3);
      context.stroke();
    }
  });
}
