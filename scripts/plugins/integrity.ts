import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

/** Pages and icons are left out, as hosts rewrite them: `src/sw.ts` checks those itself. */
const EXACT = /^(assets|sounds)\//;

/** Gives files their hash, so that the service worker never keeps a school filter's page in place of one. */
export function withIntegrity<Entry extends { url: string }>(entries: Entry[]): { manifest: Entry[] } {
  const hashOf = (url: string): string =>
    createHash('sha256')
      .update(readFileSync(`dist/${url}`))
      .digest('base64');
  return {
    manifest: entries.map((entry) =>
      EXACT.test(entry.url) ? { ...entry, integrity: `sha256-${hashOf(entry.url)}` } : entry,
    ),
  };
}
