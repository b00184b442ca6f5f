import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { packBank } from '../../src/words/bank/packed-bank.ts';
import { parseBank, parseDefinitions } from '../../src/words/bank/parse-bank.ts';
import type { Bank } from '../../src/words/bank/types.ts';

type Read = (name: string) => string;

const readBank = (read: Read): Bank => parseBank(read('roots'), read('words'), read('near-meanings'));

const MODULES: Record<string, (read: Read) => unknown> = {
  'virtual:bank': (read) => packBank(readBank(read)),
  'virtual:definitions'(read) {
    const definitions = parseDefinitions(read('words'));
    return [...readBank(read).words.keys()].map((word) => definitions.get(word)).join('\n');
  },
};

/** A teacher mends plain files. A slip in them stops the build, naming its line, and definitions ship apart. */
export function bankModules(): Plugin {
  return {
    name: 'bank',
    resolveId: (id) => (Object.hasOwn(MODULES, id) ? `\0${id}` : null),
    load(id) {
      const value = MODULES[id.slice(1)]?.((name) => {
        const path = resolve('src/words/bank', `${name}.tsv`);
        this.addWatchFile(path);
        return readFileSync(path, 'utf8');
      });
      return value === undefined ? null : `export default ${JSON.stringify(value)};`;
    },
  };
}
