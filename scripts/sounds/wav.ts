import type { Recipe } from './recipes.ts';

const FADE_SECONDS = 0.003;
const SILENCE = 128;

function chunk(name: string, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  const head = Buffer.alloc(8, name);
  head.writeUInt32LE(body.length, 4);
  return Buffer.concat([head, body]);
}

/** 8-bit mono PCM, which every browser decodes. Both ends fade to silence, so that neither clicks. */
export function toWav({ clip: { rate, samples }, peak, grain = 1 }: Recipe): Buffer {
  const scale = (127 * peak) / Math.max(...samples.map(Math.abs));
  const levels = samples.map((sample, at) => {
    const fade = Math.min(1, Math.min(at, samples.length - 1 - at) / (FADE_SECONDS * rate));
    return SILENCE + grain * Math.round((sample * scale * fade) / grain);
  });
  // A RIFF chunk has an even length.
  if (levels.length % 2) levels.push(SILENCE);
  const [pcm, channels, bytesPerSample, bits] = [1, 1, 1, 8];
  const format = Buffer.alloc(16);
  format.writeUInt16LE(pcm, 0);
  format.writeUInt16LE(channels, 2);
  format.writeUInt32LE(rate, 4);
  format.writeUInt32LE(rate * bytesPerSample, 8);
  format.writeUInt16LE(bytesPerSample, 12);
  format.writeUInt16LE(bits, 14);
  return chunk('RIFF', Buffer.from('WAVE'), chunk('fmt ', format), chunk('data', Buffer.from(levels)));
}
