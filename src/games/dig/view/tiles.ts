import type { Context } from '../../../platform/paint';
import type { Sight } from '../rules/sight';
import type { Earth, Grain } from './earths';
import { ink, write } from './pen';
import { COLORS, SHAPES, UNIT } from './shapes';

const READINGS = ['#3fb86b', COLORS.green, '#d8ff6b', COLORS.amber];

/** How many different tiles each earth has. The first few hold its relics. */
export const VARIANTS = 28;

export function isEarth(sight: Sight): boolean {
  return sight === 'earth' || sight === 'flag' || sight === 'spare';
}

function grainOf(variant: number): Grain {
  let draws = 0;
  return (most) => scramble(variant * 100 + draws++) % (most + 1);
}

/** The same scatter every time, at far less cost than seeding a generator for each cell. */
export function scramble(index: number): number {
  return Math.floor(Math.abs(Math.sin(index + 1)) * 1e6);
}

function paintMark(context: Context, sight: Sight, textScale: number): void {
  const glow = (color: string): string => (context.shadowColor = color);
  if (typeof sight === 'number') {
    write(context, sight, glow(READINGS[sight] ?? COLORS.amber), Math.min(21, (sight ? 15 : 12) * textScale));
  } else if (sight === 'danger') {
    ink(context, SHAPES.danger, glow(COLORS.red));
    ink(context, 'M9.5 9.5l5 5m0-5l-5 5', COLORS.black, 1.8);
  } else if (sight === 'teleporter') {
    ink(context, SHAPES.teleporter, glow(COLORS.purple), 2);
  } else if (sight === 'rock') {
    ink(context, 'M3 8l5-5h9l4 6v9l-4 3H6l-3-4z', '#454b52');
    ink(context, 'M3 8l5-5h9l2 3H9l-6 5z', '#ffffff22');
    ink(context, 'M17 3l-1 4 3 3M6 21l1-4-3-2', '#16191c', 0.8);
  } else if (sight === 'flag') {
    ink(context, SHAPES.flag, glow(COLORS.black), 4);
    ink(context, SHAPES.flag, glow(COLORS.amber), 1.6);
    ink(context, SHAPES.flag, COLORS.amber);
  }
}

/** Outlined, so that it reads on any earth. */
export function paintLetter(context: Context, letter: string, sight: Sight): void {
  const color = sight === 'dug' ? COLORS.amber : sight === 'rock' ? '#aab2ba' : '#fff';
  write(context, letter, color, 15, 11, COLORS.black);
}

/** Paints a whole tile. `pixels` is its side in device pixels. */
export function paintTile(
  context: Context,
  { earth, sight, variant }: { earth: Earth; sight: Sight; variant: number },
  pixels: number,
  textScale: number,
): void {
  const grain = grainOf(variant);
  ink(context, 'M0 0h24v24H0z', earth.dark);
  if (isEarth(sight)) {
    earth.paint(context, grain, earth.soils[variant % earth.soils.length] ?? '');
    const relic = earth.relics[variant];
    if (relic) ink(context, relic, earth.relicColor, 1.2);
  } else {
    ink(context, 'M0 0h24v24H0z', `${earth.glint}18`, 0.6);
    context.fillStyle = `${earth.glint}30`;
    for (let crumb = 0; crumb < 4; crumb++) context.fillRect(1 + grain(21), 20.5 + grain(2), 1, 1);
  }
  context.shadowBlur = pixels / 5;
  paintMark(context, sight, textScale);
  context.shadowBlur = 0;
  context.fillStyle = '#00000024';
  const line = (Math.ceil(pixels / 40) * UNIT) / pixels;
  for (let y = 0; y < UNIT; y += line * 3) context.fillRect(0, y, UNIT, line);
}
