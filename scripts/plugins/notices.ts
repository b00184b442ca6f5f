import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const CREDITS = `Rainy Day Arcade

Card Rush is after an idea by Lukas Haring García.
Dig, Dig, Repeat is after an idea by Umesh Sriraj Adabala.`;

const PACKAGE_FOLDER = /^.*\/node_modules\/(@[^/]+\/)?[^/]+/;

function describePackage(folder: string): { name: string; terms: string } {
  const { name, version, license, repository } = JSON.parse(
    readFileSync(join(folder, 'package.json'), 'utf8'),
  );
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const terms = file
    ? readFileSync(join(folder, file), 'utf8').replaceAll('\r', '').trim()
    : `${license} license, copyright the authors of ${repository?.url ?? repository ?? name}`;
  return { name: `${name} ${version}`, terms };
}

export interface Notices {
  /** Notes the packages that a build bundles. Give it to the builds of workers too. */
  gather(): Plugin;
  /** The credits, the arcade's license, and the license of each package noted so far. */
  text(): string;
}

/** `builtLater` names packages that a later build bundles. */
export function createNotices(builtLater: string[] = []): Notices {
  const folders = new Set(builtLater.map((name) => join('node_modules', name)));
  return {
    gather: () => ({
      name: 'gather-notices',
      renderChunk(_code, { modules }) {
        for (const [id, { renderedLength }] of Object.entries(modules)) {
          const folder = PACKAGE_FOLDER.exec(id.replaceAll('\\', '/'))?.[0];
          if (folder && renderedLength > 0) folders.add(folder.replace('\0', ''));
        }
      },
    }),
    text() {
      const packages = [...folders].map(describePackage).sort((a, b) => (a.name < b.name ? -1 : 1));
      const namesByTerms = new Map<string, Set<string>>();
      for (const { name, terms } of packages) {
        namesByTerms.set(terms, (namesByTerms.get(terms) ?? new Set<string>()).add(name));
      }
      const sections = [...namesByTerms].map(([terms, names]) => `${[...names].join(', ')}\n\n${terms}`);
      return [`${CREDITS}\n\n${readFileSync('LICENSE', 'utf8').trim()}`, ...sections].join(
        '\n\n========\n\n',
      );
    },
  };
}

/** Writes `notices.txt` beside the build. Its byte order mark gets it read as UTF-8 from any host. */
export function noticesFile(notices: Notices): Plugin {
  return {
    name: 'notices-file',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'notices.txt', source: `\uFEFF${notices.text()}\n` });
    },
  };
}

/** Ends the page with the notices, so that they go wherever the file is copied. */
export function noticesInPage(notices: Notices): Plugin {
  return {
    name: 'notices-in-page',
    transformIndexHtml: (html) => `${html}<!--\n${notices.text().replace(/--+/g, '-')}\n-->\n`,
  };
}
