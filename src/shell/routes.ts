import type { ComponentType } from 'preact';
import type { RouteProps } from '../games/listing';
import { loadStore } from '../records/records';
import { GAMES } from './games';

export type Page = ComponentType<RouteProps>;
type Loader = () => Promise<{ default: Page }>;

export interface Route {
  /** "rain" in `#/rain/roots`, and "" for the menu. */
  name: string;
  path: string;
}

/** The shell's own pages and dialogs share one chunk. */
export const loadPages = (): Promise<typeof import('./pages')> => import('./pages');

const LOADERS = new Map<string, Loader>([
  ...GAMES.map((game): [string, Loader] => [game.id, game.load]),
  ['results', async () => ({ default: (await loadPages()).ResultsScreen })],
  ['settings', async () => ({ default: (await loadPages()).SettingsScreen })],
  ['privacy', async () => ({ default: (await loadPages()).PrivacyScreen })],
  ['teacher', () => import('../teacher/desk-screen')],
  ['play', () => import('../assignments/screens/assignment-screen')],
  ['deck', () => import('../assignments/screens/deck-screen')],
]);

export function currentRoute(): Route {
  const [name = '', ...rest] = location.hash.replace(/^#\/?/, '').split('/');
  return { name, path: rest.join('/') };
}

/** A teacher's link leads to its own game alone. */
export function isAssigned({ name, path }: Route): boolean {
  return (name === 'play' || name === 'deck') && path !== '';
}

/** Resolves once the records are open too, so that no screen starts as the wrong player. Undefined for an unknown route. */
export async function loadPage(name: string): Promise<Page | undefined> {
  const [page] = await Promise.all([LOADERS.get(name)?.(), loadStore()]);
  return page?.default;
}
