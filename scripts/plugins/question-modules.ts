import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { parseBank, type ReadFile } from '../../src/words/bank/parse-bank.ts';
import { rowsOf } from '../../src/words/bank/rows.ts';
import { parseFalseFriends, parseItems } from '../../src/words/questions/parse-items.ts';

const NAMES = /^virtual:(false-friends|items|items\/unit-\d+)$/;

/** The code of each module, by its name. The items are checked whole, and then cut into a download for each unit. */
function modulesOf(read: ReadFile): Record<string, string> {
  const { data } = parseBank(read);
  const lines = { sentences: read('sentences'), coined: read('coined') };
  parseItems(lines, new Map(data.parts.map((part) => [part.id, part])));
  const unitOf = (id = ''): number => data.units.find(({ parts }) => parts.includes(id))?.number ?? 0;
  const files = Object.entries(lines).map(([name, text]) => {
    const rows = rowsOf(name, text).map(({ cells }) => ({ unit: unitOf(cells[0]), line: cells.join('\t') }));
    return { name, rows };
  });
  const units = [0, ...data.units.map(({ number }) => number)].map((number) => {
    const own = files.map(({ name, rows }) => [
      name,
      rows.flatMap(({ unit, line }) => (unit === number ? line : [])).join('\n'),
    ]);
    return [`items/unit-${number}`, JSON.stringify(Object.fromEntries(own))] as const;
  });
  return {
    ...Object.fromEntries(units),
    items: `[${units.map(([name]) => `() => import('virtual:${name}')`).join()}]`,
    'false-friends': JSON.stringify(parseFalseFriends(read('false-friends'), data)),
  };
}

/** What only questions need of the bank's files. A slip in them stops the build, naming its line. */
export function questionModules(): Plugin {
  const paths = new Set<string>();
  const read: ReadFile = (name) => {
    const path = resolve('src/words/bank/data', `${name}.tsv`);
    paths.add(path);
    return readFileSync(path, 'utf8');
  };
  let modules: Record<string, string> | undefined;
  return {
    name: 'questions',
    resolveId: (id) => (NAMES.test(id) ? `\0${id}` : null),
    watchChange: () => void (modules = undefined),
    load(id) {
      const [, name] = NAMES.exec(id.slice(1)) ?? [];
      if (!name) return null;
      modules ??= modulesOf(read);
      for (const path of paths) this.addWatchFile(path);
      return `export default ${modules[name]};`;
    },
  };
}
