// What floats on the flood, and what swims in it.
import { copySprite, paintSprite } from '../../../platform/paint';
import type { Frame } from '../../../ui/field';
import { FULL_BUCKET } from '../rules/tuning';
import { FOAM, NAVY, scatter, WHITE } from './brush';
import { type BucketSkin, drawBucket, restingPose } from './bucket';
import { type Figure, oval, paintFigure } from './figure';

// Each is some 60 units across, with its waterline through the origin.
const DUCK: Figure = [
  ['#8a94ab', 'M20-31l15 3-14 6z'],
  [WHITE, 'M-30-18q12 9 30 2a13 13 0 1 1 19-1q11 8 3 19t-42 1q-9-7-10-21z'],
  [NAVY, 'M12-31a2.2 2.2 0 1 0 .1 0z'],
  ['#c3cbdc', 'M-16-8q12 14 26-1-12 4-26 1z'],
];
const PAPER_BOAT: Figure = [
  ['#c3cbdc', 'M-19-10L0-44l19 34z'],
  [WHITE, 'M0-44l19 34H0zM-38-17L0-10l38-7L22 7h-44z'],
];
const UMBRELLA: Figure = [
  [FOAM, 'M-1.5-10v-34a8 8 0 0 1 16 0h-3a5 5 0 0 0-10 0v34z'],
  ['#39456a', 'M-36-18q12 7 24 0 12 7 24 0 12 7 24 0a36 28 0 0 1-72 0z'],
  [WHITE, 'M-12-18q12 7 24 0Q10 2 0 10-10 2-12-18z'],
];
const FISH: Figure = [
  [FOAM, 'M20 0Q4-17-14-2l-11-9 3 11-3 11 11-9Q4 17 20 0z'],
  [NAVY, 'M10-4a1.8 1.8 0 1 0 .1 0z'],
];
const BUBBLE: Figure = [['#8fabe6', oval(0, 0, 7), 1.2]];

const AFLOAT = [
  [DUCK, 0.13],
  [PAPER_BOAT, 0.63],
  [UMBRELLA, 0.87],
] as const;

/** Returns the way to draw the fish and bubbles. Each is painted once, and then only copied. */
export function depthsPainter(
  scale: number,
  density: number,
): (frame: Frame, time: number, top: number, depth: number) => void {
  const fishes = Array.from({ length: 7 }, (_, fish) => {
    const size = scale * (0.6 + scatter(fish + 0.7) * 0.6);
    return paintSprite(48 * size, 26 * size, density, (context) =>
      paintFigure(context, FISH, (fish % 2 ? 26 : 22) * size, 13 * size, fish % 2 ? size : -size),
    );
  });
  const bubbles = Array.from({ length: 12 }, (_, bubble) => {
    const size = scale * (0.3 + 0.7 * scatter(bubble));
    return paintSprite(16 * size, 16 * size, density, (context) =>
      paintFigure(context, BUBBLE, 8 * size, 8 * size, size),
    );
  });
  return ({ context, width, detail }, time, top, depth) => {
    fishes.slice(0, Math.ceil(3 + 4 * detail)).forEach((sprite, fish) => {
      const swum = (scatter(fish) + time * (0.05 + 0.07 * scatter(fish + 0.4))) % 1;
      const x = width / 2 + (fish % 2 ? 1 : -1) * (swum - 0.5) * (width + 120 * scale) - sprite.width / 2;
      const y =
        top + (depth - sprite.height) * (((fish * 3) % 7) / 7 + 0.05 * (1 + Math.sin(time * 3 + fish)));
      copySprite(context, sprite, x, y, density);
    });
    bubbles.slice(0, Math.ceil(bubbles.length * detail)).forEach((sprite, bubble) => {
      const y = top + (depth - sprite.height) * (1 - ((scatter(bubble + 0.2) + time * 0.6) % 1));
      const x = width * scatter(bubble + 0.6) + Math.sin(time * 3 + bubble) * 5;
      copySprite(context, sprite, x, y, density);
    });
  };
}

export function drawAfloat(
  frame: Frame,
  time: number,
  scale: number,
  heightAt: (x: number) => number,
  bucket: BucketSkin,
): void {
  const tiltAt = (x: number): number => (heightAt(x + 12) - heightAt(x - 12)) / 24;
  const placeAt = (share: number): number => frame.width * share + Math.sin(time + share * 9) * 9 * scale;
  for (const [figure, share] of AFLOAT) {
    const x = placeAt(share);
    paintFigure(frame.context, figure, x, heightAt(x) - 3 * scale, scale, tiltAt(x));
  }
  const x = placeAt(0.37);
  const pose = { ...restingPose(x, FULL_BUCKET), tilt: tiltAt(x), mood: 0.5 };
  drawBucket(frame, pose, heightAt(x) + 10 * scale, 66 * scale, 57 * scale, bucket);
}
