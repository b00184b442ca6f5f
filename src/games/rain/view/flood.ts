import { copySprite, paintSprite, type Sprite } from '../../../platform/paint';
import type { StageSize } from '../../../platform/stage';
import type { Frame } from '../../../ui/field';
import { fadeDown, FULL_TURN } from './brush';
import type { BucketSkin } from './bucket';
import { depthsPainter, drawAfloat } from './flotsam';

export const FLOOD_SECONDS = 7;

const RISE_SECONDS = 6;
export const DEEP_WATER = '#3a62c0b8';
/** A frame costs by its canvas's area, so the canvas is a band this share of the screen high, and rises with the waves. */
export const BAND_SHARE = 0.56;
/** Above the surface, for what floats. */
const HEADROOM = 60;
/** In device pixels. The band and the deep water rise in steps, as each move restyles the page. */
const DEEP_STEP = 24;

interface Wave {
  /** From its crests down. A far wave fades, so that the drowned city shows through the nearest. */
  colors: string[];
  below: number;
  depth: number;
  /** The distance after which its shape repeats. */
  length: number;
  speed: number;
}

const FAR_WAVES: Wave[] = [
  { colors: ['#dbe6fb', '#dbe6fb', '#dbe6fb', '#8fabe600'], below: 0, depth: 70, length: 900, speed: 90 },
  { colors: ['#8fabe6', '#8fabe6', '#8fabe6', '#5f84d600'], below: 20, depth: 80, length: 760, speed: -105 },
];
const NEAR_WAVE: Wave = { colors: [DEEP_WATER, DEEP_WATER], below: 50, depth: 50, length: 620, speed: 110 };
const CREST = 16;

function dipOf({ length }: Wave, along: number): number {
  const turn = (along / length) * FULL_TURN;
  return CREST + Math.sin(turn * 2) * 10 + Math.sin(turn) * 6;
}

function paintWave(wave: Wave, width: number, scale: number, density: number): Sprite {
  const across = width / scale + wave.length;
  return paintSprite(across * scale, wave.depth * scale, density, (context) => {
    context.scale(scale, scale);
    for (let along = 0; along < across + 8; along += 8) context.lineTo(along, dipOf(wave, along));
    context.lineTo(across + 8, wave.depth + 2);
    context.lineTo(0, wave.depth + 2);
    context.fillStyle = fadeDown(context, 0, wave.depth, ...wave.colors);
    context.fill();
  });
}

function lower(element: HTMLElement | null, by: number): void {
  const transform = `translateY(${by}px)`;
  if (element && element.style.transform !== transform) element.style.transform = transform;
}

export type DrawFlood = (frame: Frame, deepWater: HTMLElement | null, bucket: BucketSkin) => void;

/** Water that rises over the whole screen or, when calm, stands high. Each wave is painted once, as a strip that slides by. */
export function floodPainter({ width, height, density }: StageSize): DrawFlood {
  const screenHeight = height / BAND_SHARE;
  const step = DEEP_STEP / density;
  const scale = Math.max(0.9, Math.min(width / 460, screenHeight / 460));
  const farStrips = FAR_WAVES.map((wave) => [wave, paintWave(wave, width, scale, density)] as const);
  const nearStrip = paintWave(NEAR_WAVE, width, scale, density);
  const drawDepths = depthsPainter(scale, density);
  return (frame, deepWater, bucket) => {
    const { context, calm } = frame;
    const time = calm ? RISE_SECONDS * 0.75 : frame.time;
    const surfaceOnScreen = screenHeight * (1 - Math.min(1, time / RISE_SECONDS)) ** 1.4;
    const bandTop = Math.floor((surfaceOnScreen - HEADROOM * scale) / step) * step;
    const surface = surfaceOnScreen - bandTop;
    const topOf = ({ below }: Wave): number =>
      Math.round((surface + (below - CREST) * scale) * density) / density;
    const slideOf = ({ speed, length }: Wave): number => (((time * speed) % length) + length) % length;
    const drawWave = (wave: Wave, strip: Sprite): void =>
      copySprite(context, strip, -slideOf(wave) * scale, topOf(wave), density);
    const nearTop = topOf(NEAR_WAVE);
    const nearBottom = nearTop + nearStrip.height;
    // Below the waves the water is a plain element: filling it here would double a frame's cost.
    const deep = Math.ceil(nearBottom / step) * step;
    lower(context.canvas, bandTop);
    lower(deepWater, bandTop + deep);

    context.clearRect(0, 0, width, height);
    for (const [wave, strip] of farStrips) drawWave(wave, strip);
    drawAfloat(
      frame,
      time,
      scale,
      (x) => nearTop + dipOf(NEAR_WAVE, x / scale + slideOf(NEAR_WAVE)) * scale,
      bucket,
    );
    drawWave(NEAR_WAVE, nearStrip);
    context.fillStyle = DEEP_WATER;
    context.fillRect(0, nearBottom, width, deep - nearBottom);
    drawDepths(frame, time, surface + 70 * scale, height - (HEADROOM + 70) * scale - step);
  };
}
