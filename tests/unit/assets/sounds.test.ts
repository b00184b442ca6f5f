import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RECIPES } from '../../../scripts/sounds/recipes';
import { toWav } from '../../../scripts/sounds/wav';

const HEADER_BYTES = 44;
const SILENCE = 128;

test('every sound that the app names has a recipe and a file, and there are no others', () => {
  const [union] = /type SoundName =[^;]+/.exec(readFileSync('src/platform/sound.ts', 'utf8'));
  const names = [...union.matchAll(/'(\w+)'/g)].map(([, name]) => name).sort();
  expect(Object.keys(RECIPES).sort()).toEqual(names);
  expect(readdirSync('public/sounds').sort()).toEqual(names.map((name) => `${name}.wav`));
});

test.each(Object.keys(RECIPES))(
  '%s.wav is what its recipe makes, audible, and silent at both ends',
  (name) => {
    const file = readFileSync(`public/sounds/${name}.wav`);
    expect(file.equals(toWav(RECIPES[name]))).toBe(true);
    const samples = [...file.subarray(HEADER_BYTES)].map((level) => Math.abs(level - SILENCE));
    expect([samples[0], samples.at(-1)]).toEqual([0, 0]);
    expect(Math.max(...samples)).toBeGreaterThan(12);
  },
);
