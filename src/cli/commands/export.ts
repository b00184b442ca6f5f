import { existsSync, realpathSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { Command } from 'commander';
import { copySite } from '../copy-site';
import { print } from '../print';
import { causeOf, Refusal } from '../refusal';
import { siteFolder } from '../site';

function exportTo(target: string): string {
  const site = siteFolder();
  const place = existsSync(target) ? realpathSync(target) : resolve(target);
  if (`${place}${sep}`.startsWith(`${site}${sep}`)) {
    throw new Refusal(`${target} is in the built site itself. Choose another folder.`);
  }
  try {
    return `Wrote ${copySite(site, target)} files to ${target}`;
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(`Cannot write to ${target}: ${causeOf(error)}.`);
  }
}

export const exportSite = new Command('export')
  .description('Copies the site to DIR, for any static host. It overwrites only its own files.')
  .argument('<DIR>')
  .action((target: string) => print([exportTo(target)]));
