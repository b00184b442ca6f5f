import { createHash } from 'node:crypto';
import { lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { literal, object, parseJson, pipe, record, regex, safeParse, string } from 'valibot';
import { Refusal } from './refusal';

/** Lists what an export wrote, so that the next one knows which files are its own. */
const RECEIPT = '.rainy-day-arcade.json';
const SITE_PATH = /^(\w[\w.-]*\/)*[\w-][\w.-]*$/;
const receiptSchema = object({
  format: literal(1),
  files: record(pipe(string(), regex(SITE_PATH)), string()),
});

function hashOf(file: string): string {
  return createHash('sha256').update(readFileSync(file)).digest('hex');
}

/** Paths with forward slashes, those in folders first. */
function filesIn(folder: string): string[] {
  const entries = readdirSync(folder, { withFileTypes: true });
  return [
    ...entries
      .filter((entry) => entry.isDirectory())
      .flatMap(({ name }) => filesIn(join(folder, name)).map((path) => `${name}/${path}`)),
    ...entries.filter((entry) => !entry.isDirectory()).map(({ name }) => name),
  ];
}

/** The hash of the plain file at `path`; "" if something else is in the way, such as a folder or a link. */
function occupant(folder: string, path: string): string | undefined {
  const parts = path.split('/');
  for (let depth = 1; depth <= parts.length; depth++) {
    const stats = lstatSync(join(folder, ...parts.slice(0, depth)), { throwIfNoEntry: false });
    if (!stats) return undefined;
    if (depth < parts.length ? !stats.isDirectory() : !stats.isFile()) return '';
  }
  return hashOf(join(folder, path));
}

function readReceipt(folder: string): Record<string, string> {
  if (occupant(folder, RECEIPT) === undefined) return {};
  const file = join(folder, RECEIPT);
  const receipt = safeParse(pipe(string(), parseJson(), receiptSchema), readFileSync(file, 'utf8'));
  if (receipt.success) return receipt.output.files;
  throw new Refusal(`${file} is damaged or from a newer version. Export to an empty folder instead.`);
}

/** A host that is serving the folder never sees half a file. */
function writeWhole(file: string, content: Buffer | string): void {
  mkdirSync(dirname(file), { recursive: true });
  const partial = `${file}.${process.pid}.partial`;
  writeFileSync(partial, content, { flag: 'wx' });
  renameSync(partial, file);
}

/** Replaces an earlier export and touches nothing else. Returns how many files the site has. */
export function copySite(site: string, target: string): number {
  mkdirSync(target, { recursive: true });
  const earlier = readReceipt(target);
  // The service worker announces a new version, so it goes last.
  const paths = filesIn(site).sort((a, b) => Number(a === 'sw.js') - Number(b === 'sw.js'));
  const files = Object.fromEntries(paths.map((path) => [path, hashOf(join(site, path))]));
  const foreign = paths.filter(
    (path) => ![undefined, earlier[path], files[path]].includes(occupant(target, path)),
  );
  if (foreign[0]) {
    const more = foreign.length > 1 ? ` and ${foreign.length - 1} more` : '';
    throw new Refusal(
      `Nothing was written, as it would overwrite what is not the arcade's own: ${join(target, foreign[0])}${more}. Choose another folder.`,
    );
  }
  for (const path of paths) writeWhole(join(target, path), readFileSync(join(site, path)));
  for (const [path, hash] of Object.entries(earlier)) {
    if (!(path in files) && occupant(target, path) === hash) rmSync(join(target, path));
  }
  writeWhole(join(target, RECEIPT), `${JSON.stringify({ format: 1, files }, null, 2)}\n`);
  return paths.length;
}
