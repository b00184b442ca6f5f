// Text on the cards and over the table.
import { type Context, FONT, paintSprite, type Sprite, traceRoundedBox } from '../../../platform/paint';
import type { PartKind } from '../../../words/bank/types';
import { lettersOf } from '../rules/letters';
import type { Card } from '../rules/types';

export const GOLD = '#ffd54a';
const ON_GOLD = '#1a1500';
const SMALLEST_TYPE = 11;
const LINE_HEIGHT = 1.08;
/** Type may be this much narrower than it is drawn before it is made smaller. */
const SQUEEZE = 0.85;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function fillBox(context: Context, fill: string | CanvasGradient, box: Box, radius: number): void {
  context.fillStyle = fill;
  traceRoundedBox(context, box.x, box.y, box.width, box.height, radius);
  context.fill();
}

function linesOf(context: Context, text: string, room: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && context.measureText(longer).width <= room) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** Centered in `box`, on as many lines and as large as fits. What the smallest type cannot hold is cut short. */
export function paintFitted(
  context: Context,
  text: string,
  box: Box,
  largest: number,
  color: string,
  weight = 700,
): void {
  const room = box.width - 4;
  let size = Math.min(largest, box.height / LINE_HEIGHT);
  for (; ; size *= 0.92) {
    context.font = `${weight} ${size}px ${FONT}`;
    const lines = linesOf(context, text, room / SQUEEZE);
    const most = Math.max(1, Math.floor(box.height / (size * LINE_HEIGHT)));
    if (lines.length > most && size * 0.92 >= SMALLEST_TYPE) continue;
    const shown = lines.slice(0, most);
    context.fillStyle = color;
    shown.forEach((line, index) => {
      const y = box.y + box.height / 2 + (index - (shown.length - 1) / 2) * size * LINE_HEIGHT + size * 0.05;
      const isCut = index === most - 1 && lines.length > most;
      context.fillText(isCut ? `${line}…` : line, box.x + box.width / 2, y, room);
    });
    return;
  }
}

/** Its first letter on a key, and then what has been typed lit up. */
export function paintWord(
  context: Context,
  card: Pick<Card, 'word' | 'typed'>,
  box: Box,
  fontSize: number,
): void {
  const start = [...card.word].findIndex(lettersOf);
  // A capital matches its key, and tells l from I. A word with capitals of its own keeps its spelling.
  const signs = [...card.word].map((sign, index) =>
    index === start && card.word === card.word.toLowerCase() ? sign.toUpperCase() : sign,
  );
  context.save();
  context.font = `700 ${fontSize}px ${FONT}`;
  const key = card.typed === 0 ? start : -1;
  const widths = signs.map(
    (sign, index) => context.measureText(sign).width + (index === key ? fontSize * 0.45 : 0),
  );
  const whole = widths.reduce((sum, width) => sum + width, 0);
  const [y, height] = [-fontSize * 0.62, fontSize * 1.24];
  context.translate(box.x + box.width / 2, box.y + box.height / 2);
  context.scale(Math.min(1, (box.width - 2) / whole), 1);
  let x = -whole / 2;
  let lettersBefore = 0;
  signs.forEach((sign, index) => {
    const width = widths[index] ?? 0;
    const isLit = index === key || lettersBefore < card.typed;
    if (index === key) {
      const cap = { x, y, width: width - fontSize * 0.08, height };
      fillBox(context, '#b07d00', cap, fontSize / 5);
      fillBox(context, GOLD, { ...cap, height: height * 0.9 }, fontSize / 5);
    } else if (isLit) fillBox(context, GOLD, { x: x - 0.5, y, width: width + 0.5, height }, 0);
    else if (card.typed > 0 && lettersBefore === card.typed && lettersOf(sign)) {
      fillBox(context, GOLD, { x, y: y + height - 3, width, height: 3 }, 1);
    }
    context.fillStyle = isLit ? ON_GOLD : '#fff';
    context.fillText(sign, x + width / 2 - (index === key ? fontSize * 0.04 : 0), fontSize * 0.03);
    x += width;
    lettersBefore += lettersOf(sign).length;
  });
  context.restore();
}

/** The slot where an answer is typed. Until then it names only the kind of part. */
export function paintAnswer(
  context: Context,
  card: Pick<Card, 'letters' | 'typed' | 'isShown'>,
  kind: PartKind,
  box: Box,
): void {
  const slot = { x: box.x + 1, y: box.y + 1, width: box.width - 2, height: box.height - 2 };
  const size = slot.height * 0.78;
  if (card.isShown) return paintWord(context, { word: card.letters, typed: card.typed }, slot, size);
  fillBox(context, card.typed > 0 ? GOLD : '#262f63', slot, slot.height / 4);
  if (card.typed > 0) paintFitted(context, `${card.letters.slice(0, card.typed)}_`, slot, size, ON_GOLD);
  else paintFitted(context, `${kind}?`, slot, Math.max(13, size * 0.7), '#c3cdf7', 500);
}

/** Outlined, so that it reads over anything. */
export function paintLabel(text: string, color: string, size: number, density: number): Sprite {
  const font = `italic 900 ${size}px ${FONT}`;
  let width = size;
  paintSprite(1, 1, 1, (context) => {
    context.font = font;
    width = context.measureText(text).width + size * 0.5;
  });
  return paintSprite(width, size * 1.5, density, (context) => {
    Object.assign(context, {
      font,
      textAlign: 'center',
      textBaseline: 'middle',
      lineJoin: 'round',
      lineWidth: size / 6,
      strokeStyle: '#06101f',
      fillStyle: color,
    });
    context.strokeText(text, width / 2, size * 0.78);
    context.fillText(text, width / 2, size * 0.78);
  });
}
