import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { openingOf } from '../../src/games/rain/rules/opening.ts';
import { joinBank } from '../../src/words/bank/join-bank.ts';
import { parseBank, type ReadFile } from '../../src/words/bank/parse-bank.ts';
import { QUESTION_MODULES } from './question-modules.ts';

const MODULES: Record<string, (read: ReadFile) => unknown> = {
  'virtual:bank': (read) => parseBank(read).data,
  'virtual:opening-bank': (read) => openingOf(joinBank(parseBank(read).data)),
  'virtual:units': (read) => parseBank(read).data.units,
  'virtual:explanations': (read) => parseBank(read).explanations,
  ...QUESTION_MODULES,
};

/** A teacher mends plain files. A slip in them stops the build, naming its line. */
export function bankModules(): Plugin {
  return {
    name: 'bank',
    resolveId: (id) => (Object.hasOwn(MODULES, id) ? `\0${id}` : null),
    load(id) {
      const value = MODULES[id.slice(1)]?.((name) => {
        const path = resolve('src/words/bank/data', `${name}.tsv`);
        this.addWatchFile(path);
        return readFileSync(path, 'utf8');
      });
      // Browsers read JSON faster than the same data as code.
      return value === undefined
        ? null
        : `export default JSON.parse(${JSON.stringify(JSON.stringify(value))});`;
    },
  };
}
