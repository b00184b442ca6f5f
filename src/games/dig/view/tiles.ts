import { nextInt, seedRandom } from '../../../core/random';
import type { Sight } from '../rules/sight';
import { type Context, ink, write } from './pen';
import { COLOURS, SHAPES, UNIT } from './shapes';

const SOILS = ['#11502a', '#0f4824', '#13572c'];
const READINGS = [COLOURS.dim, COLOURS.green, '#d8ff6b', COLOURS.amber];
/** A bone, a worm, a crack and a fish. They lie where they like, whatever is beneath. */
const FOSSILS = [
  'M8 15l8-6M6.5 14.5l2 2.5M15.5 7l2 2.5',
  'M6 14q2-5 4 0t4 0 4-2',
  'M6 6l4 4-1 4 5 4M10 10l5-1',
  'M6 12h9m-7-2v4m3-5v6m4-6l4 3-4 3z',
];

function paintEarth(context: Context, grain: (max: number) => number): void {
  ink(context, 'M2 1h20l1 1v20l-1 1H2l-1-1V2z', SOILS[grain(2)] ?? '');
  ink(context, 'M2 1h20l1 1v.8H1V2z', '#4dff8838');
  ink(context, 'M1 20.5h22V22l-1 1H2l-1-1z', '#0005');
  for (let speck = 0; speck < 9; speck++) {
    context.fillStyle = speck % 3 ? '#0004' : '#4dff8840';
    context.fillRect(2 + grain(18), 4 + grain(14), 1 + grain(1), 1);
  }
  const fossil = FOSSILS[grain(44)];
  if (fossil) ink(context, fossil, '#4dff8830', 1.2);
}

function paintMark(context: Context, sight: Sight, textScale: number): void {
  const glow = (colour: string): string => (context.shadowColor = colour);
  if (typeof sight === 'number') {
    write(
      context,
      sight,
      glow(READINGS[sight] ?? COLOURS.amber),
      Math.min(21, (sight ? 15 : 12) * textScale),
    );
  } else if (sight === 'danger') {
    ink(context, SHAPES.danger, glow(COLOURS.red));
    ink(context, 'M9.5 9.5l5 5m0-5l-5 5', COLOURS.black, 1.8);
  } else if (sight === 'teleporter') {
    ink(context, SHAPES.teleporter, glow(COLOURS.purple), 2);
  } else if (sight === 'flag') {
    ink(context, SHAPES.flag, glow(COLOURS.amber), 1.6);
    ink(context, SHAPES.flag, COLOURS.amber);
  }
}

/** Paints one cell over whatever was there. `pixels` is its side in device pixels. */
export function paintTile(
  context: Context,
  cell: number,
  sight: Sight,
  pixels: number,
  textScale: number,
): void {
  const random = seedRandom(cell);
  const grain = (max: number): number => nextInt(random, 0, max);
  context.beginPath();
  context.rect(0, 0, UNIT, UNIT);
  context.clip();
  ink(context, 'M0 0h24v24H0z', COLOURS.black);
  if (sight === 'earth' || sight === 'flag') paintEarth(context, grain);
  else {
    ink(context, 'M0 0h24v24H0z', '#4dff8814', 0.6);
    context.fillStyle = '#4dff8830';
    for (let crumb = 0; crumb < 4; crumb++) context.fillRect(1 + grain(21), 20.5 + grain(2), 1, 1);
  }
  context.shadowBlur = pixels / 5;
  paintMark(context, sight, textScale);
  context.shadowBlur = 0;
  context.fillStyle = '#00000024';
  const line = (Math.ceil(pixels / 40) * UNIT) / pixels;
  for (let y = 0; y < UNIT; y += line * 3) context.fillRect(0, y, UNIT, line);
}
