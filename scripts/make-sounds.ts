import { writeFileSync } from 'node:fs';
import { RECIPES } from './sounds/recipes.ts';
import { toWav } from './sounds/wav.ts';

for (const [name, recipe] of Object.entries(RECIPES)) {
  writeFileSync(new URL(`../public/sounds/${name}.wav`, import.meta.url), toWav(recipe));
}
