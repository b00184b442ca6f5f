import { nextFloat, seedRandom } from '../../src/core/random.ts';

/** Mono samples from -1 to 1. */
export interface Clip {
  rate: number;
  samples: number[];
}

/** A value that changes with the time, in seconds. */
export type Curve = (time: number) => number;
/** One cycle of a wave, by its phase from 0 to 1. */
export type Wave = (phase: number) => number;

export const sine: Wave = (phase) => Math.sin(2 * Math.PI * phase);
export const square: Wave = (phase) => (phase % 1 < 0.5 ? 0.5 : -0.5);
export const bell: Wave = (phase) => 0.8 * sine(phase) + 0.3 * sine(2 * phase) + 0.12 * sine(3 * phase);
export const reed: Wave = (phase) => 0.7 * sine(phase) + 0.35 * sine(3 * phase) + 0.2 * sine(5 * phase);

/** Silent until `start`, rises for `attack` seconds, then dies away by a factor of e every `decay` seconds. */
export function swell(start: number, attack: number, decay: number): Curve {
  return (time) =>
    time < start + attack ? Math.max(0, (time - start) / attack) : Math.exp((start + attack - time) / decay);
}

/** Calls `voice` once for each sample, in order. */
export function record(rate: number, seconds: number, voice: Curve): Clip {
  return { rate, samples: Array.from({ length: Math.round(rate * seconds) }, (_, at) => voice(at / rate)) };
}

/** Seeded noise through a resonant low-pass filter whose cutoff, in Hz, may move. Ask it once for each sample. */
export function rushing(rate: number, seed: string, cutoff: Curve): Curve {
  const random = seedRandom(seed);
  let [low, band] = [0, 0];
  return (time) => {
    const speed = 2 * Math.sin((Math.PI * cutoff(time)) / rate);
    low += speed * band;
    band += speed * (nextFloat(random, -1, 1) - low - 0.8 * band);
    // A narrower filter lets less through; this keeps the loudness even.
    return low / Math.sqrt(speed);
  };
}

/** A bubble rings at a pitch that climbs as it nears the surface, which is what makes water sound wet. */
export function bubble(start: number, hertz: number, decay: number): Curve {
  const loudness = swell(start, 0.002, decay);
  return (time) => {
    const age = time - start;
    return age < 0 ? 0 : loudness(time) * sine(hertz * age * (1 + (0.17 * age) / decay));
  };
}

export function together(voices: Curve[]): Curve {
  return (time) => voices.reduce((sum, voice) => sum + voice(time), 0);
}

const TUNE_RATE = 16000;
const HOLD_SECONDS = 0.018;

/** The shortest run of samples that holds whole cycles of a pitch within 10 cents of `hertz`. */
function shortestLoop(hertz: number): { length: number; cycles: number } {
  for (let cycles = 1; ; cycles++) {
    const length = Math.round((cycles * TUNE_RATE) / hertz);
    if (Math.abs(Math.log2((cycles * TUNE_RATE) / length / hertz)) < 10 / 1200) return { length, cycles };
  }
}

/**
 * Notes in turn, each `[MIDI number, seconds]` and each fading by a factor of e to the `fade`.
 * Loudness steps only between exact repeats of a loop: it cannot click there, and gzip stores each repeat once.
 */
export function tune(wave: Wave, fade: number, notes: [number, number][]): Clip {
  const samples = notes.flatMap(([pitch, seconds], index) => {
    const { length, cycles } = shortestLoop(440 * 2 ** ((pitch - 69) / 12));
    const hold = length * Math.ceil((HOLD_SECONDS * TUNE_RATE) / length);
    const count = length * Math.ceil((seconds * TUNE_RATE) / length);
    const depth = index === notes.length - 1 ? 3.5 : fade;
    return Array.from(
      { length: count },
      (_, at) => Math.exp((-depth * (at - (at % hold))) / count) * wave(((at % length) * cycles) / length),
    );
  });
  return { rate: TUNE_RATE, samples };
}
