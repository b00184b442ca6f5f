import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Refusal } from './refusal';

/** The built site, which lies beside the built command. */
export function siteFolder(): string {
  const folder = fileURLToPath(new URL(/* @vite-ignore */ '../dist', import.meta.url));
  if (!existsSync(join(folder, 'index.html'))) throw new Refusal('The site is not built. Run: npm run build');
  return folder;
}
