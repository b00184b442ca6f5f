import { FONT, paintSprite, pathOf, type Sprite, traceRoundedBox } from '../../../platform/paint';
import type { Face } from '../decks/deck';
import type { CardSize } from '../rules/card-size';
import { lettersOf } from '../rules/letters';
import type { Card } from '../rules/types';

export const INK = '#2b1d52';
const PURPLE = '#5b2fd1';
const TYPED = '#ffd21f';
const PICKED = '#e85d00';
const TINTS = ['#ffe0ee', '#d9efff', '#e9e0ff', '#dcf8e3', '#fff0c4'];
/** Paper, then edge. */
const SKINS = { plain: ['#fff', INK], freeze: ['#bdeeff', '#0a63b8'], life: ['#ffd0dc', '#c4123f'] } as const;
const SHADOW = 4;

type Context = CanvasRenderingContext2D;

function fillBox(context: Context, fill: string, ...box: [number, number, number, number, number]): void {
  context.fillStyle = fill;
  traceRoundedBox(context, ...box);
  context.fill();
}

function paintPaper(context: Context, { width, height }: CardSize, paper: string, edge: string): void {
  fillBox(context, '#2b1d5240', 0, SHADOW, width, height, 12);
  fillBox(context, edge, 0, 0, width, height, 12);
  fillBox(context, paper, 3, 3, width - 6, height - 6, 9);
}

/** The word about the origin: its first letter on a tile, and what has been typed lit up. */
function paintWord(context: Context, card: Card, fontSize: number, room: number): void {
  const start = [...card.word].findIndex(lettersOf);
  // A capital matches its key, and tells l from I. A word with capitals of its own keeps its spelling.
  const signs = [...card.word].map((sign, index) =>
    index === start && card.word === card.word.toLowerCase() ? sign.toUpperCase() : sign,
  );
  context.font = `700 ${fontSize}px ${FONT}`;
  const tile = card.typed === 0 ? start : -1;
  const widths = signs.map(
    (sign, index) => context.measureText(sign).width + (index === tile ? fontSize * 0.4 : 0),
  );
  const whole = widths.reduce((sum, width) => sum + width, 0);
  const [top, height] = [-fontSize * 0.66, fontSize * 1.28];
  context.scale(Math.min(1, room / whole), 1);
  let left = -whole / 2;
  let lettersBefore = 0;
  signs.forEach((sign, index) => {
    const width = widths[index] ?? 0;
    const isTile = index === tile;
    if (isTile) fillBox(context, PURPLE, left, top, width - 1, height, fontSize / 4);
    else if (lettersBefore < card.typed) fillBox(context, TYPED, left - 0.5, top, width + 0.5, height, 0);
    else if (card.typed > 0 && lettersBefore === card.typed && lettersOf(sign)) {
      fillBox(context, PURPLE, left, fontSize * 0.52, width, 3, 1);
    }
    context.fillStyle = isTile ? '#fff' : INK;
    context.fillText(sign, left + width / 2, fontSize * 0.04);
    left += width;
    lettersBefore += lettersOf(sign).length;
  });
}

function paintText(context: Context, text: string, size: number, x: number, y: number, room?: number): void {
  context.font = `${size}px ${FONT}`;
  context.fillStyle = INK;
  context.fillText(text, x, y, room);
}

/** The lowest cards have room for their word alone. */
function noteOf(face: Face, size: CardSize): string | undefined {
  return size.height > size.fontSize * 2.5 ? face.note : undefined;
}

/** Paints over the parts that typing changes, the edge and the word, and leaves the picture be. */
export function markCard(sprite: Sprite, card: Card, face: Face, size: CardSize): void {
  const context = sprite.image.getContext('2d');
  if (!context) return;
  const { width, height, fontSize, pictureWidth, isCompact } = size;
  const [paper, edge] = SKINS[card.kind];
  const room = width - pictureWidth - 14;
  context.save();
  context.strokeStyle = card.typed > 0 ? PICKED : edge;
  context.lineWidth = 3;
  traceRoundedBox(context, 1.5, 1.5, width - 3, height - 3, 10.5);
  context.stroke();
  context.translate(
    room / 2 + 7,
    isCompact ? height * (noteOf(face, size) ? 0.37 : 0.5) : height - fontSize * 0.97,
  );
  fillBox(context, paper, -room / 2 - 1, -fontSize * 0.72, room + 2, fontSize * 1.46, 0);
  paintWord(context, card, fontSize, room);
  context.restore();
}

export function paintCard(card: Card, face: Face, size: CardSize, density: number): Sprite {
  const { width, height, fontSize, pictureWidth, isCompact } = size;
  const wordRoom = width - pictureWidth;
  const note = noteOf(face, size);
  const sprite = paintSprite(width, height + SHADOW, density, (context) => {
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    paintPaper(context, size, SKINS[card.kind][0], SKINS[card.kind][1]);
    if (isCompact) {
      if (pictureWidth)
        paintText(context, face.picture, height * 0.6, wordRoom + height * 0.32, height * 0.54);
      if (note) paintText(context, note, fontSize * 0.62, wordRoom / 2, height * 0.8, wordRoom - 16);
      return;
    }
    const tint = card.kind === 'plain' ? TINTS[card.id % TINTS.length] : undefined;
    const [pictureSize, pictureY] = note ? [1.5, 1.05] : [2.2, 1.52];
    fillBox(context, tint ?? '#fff9', 7, 7, width - 14, fontSize * 2.8, 6);
    paintText(context, face.picture, fontSize * pictureSize, width / 2, 7 + fontSize * pictureY);
    if (note) paintText(context, note, fontSize * 0.65, width / 2, 7 + fontSize * 2.35, width - 20);
  });
  markCard(sprite, card, face, size);
  return sprite;
}

export function paintCardBack(size: CardSize, density: number): Sprite {
  return paintSprite(size.width, size.height + SHADOW, density, (context) => {
    // About as light as the table, so that a flip is no flash.
    paintPaper(context, size, '#cdb8ff', PURPLE);
    context.fillStyle = PURPLE;
    context.font = `${size.height * 0.6}px ${FONT}`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.fillText('★', size.width / 2, size.height / 2);
  });
}

/** Outlined, so that it reads on any zone. */
export function paintLabel(text: string, colour: string, size: number, density: number): Sprite {
  const width = size * (text.length * 0.7 + 1);
  return paintSprite(width, size * 1.6, density, (context) => {
    Object.assign(context, {
      font: `900 ${size}px ${FONT}`,
      textAlign: 'center',
      textBaseline: 'middle',
      lineJoin: 'round',
      lineWidth: size / 4,
      strokeStyle: '#fff',
      fillStyle: colour,
    });
    context.strokeText(text, width / 2, size * 0.8);
    context.fillText(text, width / 2, size * 0.8);
  });
}

export function paintSnowflake(density: number): Sprite {
  return paintSprite(28, 28, density, (context) => {
    context.translate(14, 14);
    context.strokeStyle = '#fff';
    context.lineWidth = 2;
    for (let arm = 0; arm < 6; arm++) {
      context.rotate(Math.PI / 3);
      context.stroke(pathOf('M0 0v13M-4 11l4-4 4 4'));
    }
  });
}
