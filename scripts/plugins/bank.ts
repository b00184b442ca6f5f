import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { parseBank } from '../../src/words/bank/parse-bank.ts';
import { BANK_MODULES } from './bank-modules.ts';
import { questionModules } from './question-modules.ts';

const FILES = 'virtual:bank-files';

function pathOf(file: string): string {
  return JSON.stringify(normalizePath(resolve(file)));
}

/** A teacher mends plain files. A slip in them stops the build, naming its line. */
function dataModules(isReadOnOpening: boolean): Plugin {
  return {
    name: 'bank',
    resolveId: (id) => (Object.hasOwn(BANK_MODULES, id) || id === FILES ? `\0${id}` : null),
    load(id) {
      const name = id.slice(1);
      const files: Record<string, string> = {};
      const read = (file: string): string => {
        const path = resolve('src/words/bank/data', `${file}.tsv`);
        this.addWatchFile(path);
        return (files[file] = readFileSync(path, 'utf8').replace(/^#.*/gm, ''));
      };
      if (name === FILES) {
        parseBank(read);
        return `import { parseBank } from ${pathOf('src/words/bank/parse-bank.ts')};
          const files = ${JSON.stringify(files)};
          export default parseBank((name) => files[name]);`;
      }
      const take = BANK_MODULES[name];
      if (!take) return null;
      if (isReadOnOpening)
        return `import parsed from '${FILES}';
          import { BANK_MODULES } from ${pathOf('scripts/plugins/bank-modules.ts')};
          export default BANK_MODULES['${name}'](parsed);`;
      // Browsers read JSON faster than the same data as code.
      return `export default JSON.parse(${JSON.stringify(JSON.stringify(take(parseBank(read))))});`;
    },
  };
}

/** With `isReadOnOpening` the files ship as they are: a third smaller, for a moment's work as the page opens. */
export function bankModules({ isReadOnOpening = false } = {}): Plugin[] {
  return [dataModules(isReadOnOpening), questionModules()];
}
