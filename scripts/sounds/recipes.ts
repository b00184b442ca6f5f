import { nextFloat, seedRandom } from '../../src/core/random.ts';
import { bell, bubble, record, reed, rushing, sine, square, swell, together, tune } from './synth.ts';
import type { Clip, Curve } from './synth.ts';

export interface Recipe {
  clip: Clip;
  /** The loudest sample, from 0 to 1. */
  peak: number;
  /** The step between stored levels. Noise hides its own rounding, so it is stored coarser, and smaller. */
  grain?: number;
}

const NOISE_RATE = 8000;

/** A crack, then rolls that come later, lower and softer. They stay above 200 Hz, where a tablet's speaker begins. */
function thunder(): Clip {
  const crack = rushing(NOISE_RATE, 'crack', (time) => 600 + 900 * Math.exp(-time / 0.1));
  const body = rushing(NOISE_RATE, 'roll', (time) => 210 + 330 * Math.exp(-time / 0.8));
  const judder = rushing(NOISE_RATE, 'judder', () => 22);
  const cracks = together([swell(0, 0.004, 0.035), swell(0.07, 0.004, 0.07)]);
  const rolls = [0.08, 0.5, 0.92, 1.4, 1.85].map((start, index): Curve => {
    const roll = swell(start, 0.06 + 0.03 * index, 0.27);
    return (time) => roll(time) * 0.62 ** index;
  });
  const rolling = together(rolls);
  return record(NOISE_RATE, 2.5, (time) => {
    const rumble = body(time) * rolling(time) * (1 + 0.7 * judder(time)) * Math.min(1, (2.5 - time) / 0.4);
    return Math.tanh(0.9 * (crack(time) * cracks(time) + rumble));
  });
}

function splash(): Clip {
  const spray = rushing(NOISE_RATE, 'spray', () => 1500);
  const slap = swell(0, 0.002, 0.018);
  const [plop, droplet] = [bubble(0.008, 620, 0.032), bubble(0.085, 1250, 0.014)];
  return record(
    NOISE_RATE,
    0.16,
    (time) => 0.5 * spray(time) * slap(time) + plop(time) + 0.3 * droplet(time),
  );
}

/** Three glugs, each lower than the last, over a slosh. */
function spill(): Clip {
  const slosh = rushing(NOISE_RATE, 'slosh', (time) => 1200 - 2400 * time);
  const pour = swell(0, 0.03, 0.07);
  const glugs = together([bubble(0.01, 470, 0.024), bubble(0.1, 370, 0.026), bubble(0.19, 280, 0.028)]);
  return record(NOISE_RATE, 0.3, (time) => 0.4 * slosh(time) * pour(time) + glugs(time));
}

/** Two waves, the second higher, full of bubbles. */
function flood(): Clip {
  const random = seedRandom('bubbles');
  const waves = together([swell(0, 0.35, 0.14), swell(0.4, 0.4, 0.25)]);
  const water = rushing(NOISE_RATE, 'flood', (time) => 350 + 900 * waves(time) * Math.min(1, 0.5 + time));
  const bubbles = together(
    Array.from({ length: 18 }, (_, at) => bubble(0.1 + at * 0.07, nextFloat(random, 380, 1100), 0.015)),
  );
  return record(NOISE_RATE, 1.5, (time) => water(time) * waves(time) ** 1.5 + 0.35 * bubbles(time));
}

/** An old terminal's noise: a random level, held a little longer each time. */
function crunch(seconds: number, firstHold: number, lastHold: number): Clip {
  const random = seedRandom('crunch');
  let [level, until] = [0, 0];
  return record(NOISE_RATE, seconds, (time) => {
    if (time >= until) {
      const left = Math.ceil(8 * (1 - time / seconds)) / 8;
      level = Math.sign(nextFloat(random, -1, 1)) * left ** 2;
      until = time + (firstHold + ((lastHold - firstHold) * time) / seconds) / NOISE_RATE;
    }
    return level;
  });
}

/** A melody of equal notes but for the last, which rings on. */
function run(pitches: number[], each: number, last: number): [number, number][] {
  return pitches.map((pitch, index) => [pitch, index === pitches.length - 1 ? last : each]);
}

export const RECIPES: Record<string, Recipe> = {
  tap: { clip: tune(sine, 0, [[79, 0.05]]), peak: 0.25 },
  win: { clip: tune(bell, 0.7, run([72, 76, 79, 84], 0.09, 0.4)), peak: 0.45 },
  lose: { clip: tune(bell, 0.9, run([71, 67, 64], 0.16, 0.36)), peak: 0.4 },
  record: { clip: tune(bell, 0.7, run([79, 84, 88, 91, 88, 91, 96], 0.085, 0.5)), peak: 0.45 },
  splash: { clip: splash(), peak: 0.6 },
  spill: { clip: spill(), peak: 0.6, grain: 2 },
  chime: { clip: tune(bell, 0, [[76, 0.3]]), peak: 0.4 },
  thunder: { clip: thunder(), peak: 0.85, grain: 2 },
  flood: { clip: flood(), peak: 0.75, grain: 4 },
  dig: { clip: tune(square, 0.6, run([69, 76], 0.02, 0.05)), peak: 0.14 },
  bump: { clip: tune(square, 0.5, run([50, 45], 0.04, 0.09)), peak: 0.2 },
  danger: { clip: crunch(0.45, 3, 26), peak: 0.35 },
  warp: {
    clip: tune(square, 0, run([60, 67, 64, 72, 69, 77, 74, 82, 79, 87, 84, 92], 0.03, 0.12)),
    peak: 0.15,
  },
  take: { clip: tune(bell, 0.3, run([83, 88], 0.05, 0.2)), peak: 0.4 },
  miss: { clip: tune(reed, 0.5, run([56, 53], 0.08, 0.15)), peak: 0.3 },
  freeze: { clip: tune(sine, 1.2, run([103, 98, 100, 95, 96, 91], 0.055, 0.3)), peak: 0.3 },
  life: { clip: tune(bell, 0.4, run([76, 81, 85, 88], 0.06, 0.28)), peak: 0.4 },
};
