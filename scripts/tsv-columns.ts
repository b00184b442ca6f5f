import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { packRows } from './packed-rows.ts';

const UNPACKER = JSON.stringify(fileURLToPath(new URL('packed-rows.ts', import.meta.url)));

/**
 * `import text from './words.tsv?columns=0,1'` gives only those columns, without comment lines.
 * A teacher mends one file, while its definitions ship apart from its words.
 */
export function tsvColumns(): Plugin {
  return {
    name: 'tsv-columns',
    enforce: 'pre',
    load(id) {
      const [, path, columns] = /^(.+\.tsv)\?columns=([\d,]+)$/.exec(id) ?? [];
      if (!path || !columns) return null;
      this.addWatchFile(path);
      const wanted = columns.split(',').map(Number);
      const rows = readFileSync(path, 'utf8')
        .replace(/^\uFEFF/, '')
        .split(/\r?\n/)
        .filter((line) => line.trim() && !line.startsWith('#'))
        .map((line) => wanted.map((column) => line.split('\t')[column] ?? '').join('\t'));
      const text = rows.join('\n');
      // Packing needs two columns, and keeps the tilde for itself.
      if (wanted.length < 2 || text.includes('~')) return `export default ${JSON.stringify(text)};`;
      return `import { unpackRows } from ${UNPACKER}; export default unpackRows(${JSON.stringify(packRows(text))});`;
    },
  };
}
