// The address where students open the arcade, which need not be the one where the desk is open.
import type { Opened } from '../assignments/open-assignment';
import { ASSIGNMENT_ROUTE, GAME_ROUTE } from '../assignments/routes';
import { isJustGame } from '../assignments/types';

export function siteOf({ site }: { site: string }): string {
  return site || location.href.replace(/[?#].*/, '');
}

export function linkTo(site: string, { assignment, code }: Pick<Opened, 'assignment' | 'code'>): string {
  return `${site}#/${isJustGame(assignment) ? GAME_ROUTE : ASSIGNMENT_ROUTE}/${code}`;
}

/** The arcade's address in what she typed or pasted, or undefined if there is none. */
export function siteAddress(typed: string): string | undefined {
  const text = typed.trim();
  try {
    const url = new URL(text.includes('://') ? text : `https://${text}`);
    const isSound = /^https?:$/.test(url.protocol) && !url.username && !url.password && !/\s/.test(text);
    const isNamed = /[.:]/.test(url.host) || text.includes('://');
    // Without its final slash, a folder does not open offline.
    const path = url.pathname.replace(/(index|rain)\.html$/, '');
    return isSound && isNamed ? url.origin + (/(\/|\.html?)$/.test(path) ? path : `${path}/`) : undefined;
  } catch {
    return undefined;
  }
}

export function isThisComputer(site: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(new URL(site).hostname);
}
